import { chessMessages, clubMessages, engineMessages } from '@kata/chess/messages';
import type { ChessMessages, ClubMessages, EngineMessages } from '@kata/chess/messages';
import { useLanguage } from '../../visit/settings';

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const pluriel = (count: number, noun: string): string => `${count} ${noun}${count > 1 ? 's' : ''}`;

const en = {
  modes: { club: 'Club', friendly: 'Friendly', review: 'Replay' },
  cancel: 'Cancel',
  replace: 'Replace',

  controls:
    'Drag a piece, or press it and then its square. By keyboard, the arrows move and Enter or Space picks up and puts down. In the list of moves, the left and right arrows step through the game.',
  board: 'Chessboard',
  marks: { target: 'legal move', check: 'in check', last: 'last move' },
  turnBoard: 'Turn the board',
  promotion: 'Promote the pawn to',
  moves: 'Moves',
  noMoves: 'No moves yet.',
  steps: {
    first: 'Start position',
    previous: 'Previous move',
    next: 'Next move',
    last: 'Last move',
  },
  shown: (move: string) => `Looking back at ${move}`,

  hinted: (move: string) => `Try ${move}`,
  paused: 'Paused',
  actions: {
    'offer-draw': 'Offer a draw',
    'claim-draw': 'Claim a draw',
    'accept-draw': 'Accept the draw',
    'decline-draw': 'Decline',
    resign: 'Resign',
  },
  resignQuestion: 'Resign the game?',
  resignWarning: (name: string) => `It will be a loss for ${name}.`,
  cannotRate: 'This club cannot rate the game.',
  replaceGameQuestion: 'Replace the rated game?',
  replaceGameWarning:
    'The game on the board has not been rated. It is lost unless you save it first.',

  opponent: 'Opponent',
  person: 'A person, on this device',
  yourColour: 'Your side',
  clock: 'Clock',
  noClock: 'None',
  fen: 'Start position, as FEN (optional)',

  howToSelect: 'Select one player for statistics, or two for a rated game.',
  howToStart: 'Add two players for a rated game.',
  samples: 'The players marked “demo” and their results are made up.',
  emptyClub: 'Start an empty club',
  search: 'Find a player',
  more: (count: number) => `And ${count} more: search by name.`,
  newPlayer: 'New player',
  add: 'Add',
  swapColours: 'Swap colours',
  joined: 'On joining',
  afterGames: (count: number) => `After ${plural(count, 'game')}`,
  latestGames: 'Latest games',
  replay: 'See the moves',
  edit: 'Edit this player',
  startRating: 'On joining',
  correct: 'Correct',
  retire: 'Retire from the club',
  reinstate: 'Reinstate',
  system: 'Rating system for the next games',

  thisClub: 'This club',
  thisGame: 'This game',
  savePgn: 'Export as PGN',
  saveClub: 'Save the club',
  openClub: 'Open a club',
  replaceClubQuestion: 'Replace the club?',
  replaceClubWarning: (players: number, results: number) =>
    `The club in this browser has ${plural(players, 'player')} and ${plural(results, 'result')}. It is lost unless you save it.`,
  saveAndReplace: 'Save, then replace',

  review: 'Step through a game',
  pastePgn: 'Paste one or more games, as PGN',
  showGame: 'Show the game',
  openPgn: 'Open a PGN file',
  game: 'Game',
  firstGames: (count: number) => `Game (only the first ${count} are listed)`,
  notRead: 'The reading was cancelled',
  noGame: 'There is no game in this text',
  tooLong: (moves: number, depth: number) =>
    `This game has more than ${moves} moves or ${depth} levels of variations, too many to show`,
  nullMove: 'A null move follows, and the rest of the line is not shown',
  checkmate: 'Checkmate',
};

const fr: typeof en = {
  modes: { club: 'Club', friendly: 'Amicale', review: 'Relecture' },
  cancel: 'Annuler',
  replace: 'Remplacer',

  controls:
    'Faites glisser une pièce, ou appuyez dessus puis sur sa case. Au clavier, les flèches déplacent, et Entrée ou Espace saisit et pose. Dans la liste des coups, les flèches gauche et droite parcourent la partie.',
  board: 'Échiquier',
  marks: { target: 'coup légal', check: 'en échec', last: 'dernier coup' },
  turnBoard: 'Tourner l’échiquier',
  promotion: 'Promouvoir le pion en',
  moves: 'Coups',
  noMoves: 'Aucun coup joué.',
  steps: {
    first: 'Position de départ',
    previous: 'Coup précédent',
    next: 'Coup suivant',
    last: 'Dernier coup',
  },
  shown: (move) => `Retour sur ${move}`,

  hinted: (move) => `Essayez ${move}`,
  paused: 'En pause',
  actions: {
    'offer-draw': 'Proposer nulle',
    'claim-draw': 'Réclamer nulle',
    'accept-draw': 'Accepter la nulle',
    'decline-draw': 'Refuser',
    resign: 'Abandonner',
  },
  resignQuestion: 'Abandonner la partie ?',
  resignWarning: (name) => `Ce sera une défaite pour « ${name} ».`,
  cannotRate: 'Ce club ne peut pas classer la partie.',
  replaceGameQuestion: 'Remplacer la partie classée ?',
  replaceGameWarning:
    'La partie en cours n’a pas encore compté. Elle sera perdue si vous ne l’enregistrez pas d’abord.',

  opponent: 'Adversaire',
  person: 'Une personne, sur cet appareil',
  yourColour: 'Votre camp',
  clock: 'Pendule',
  noClock: 'Aucune',
  fen: 'Position de départ, en FEN (facultative)',

  howToSelect: 'Sélectionnez un joueur pour ses statistiques, ou deux pour une partie classée.',
  howToStart: 'Ajoutez deux joueurs pour une partie classée.',
  samples: 'Les joueurs marqués « demo » et leurs résultats sont fictifs.',
  emptyClub: 'Partir d’un club vide',
  search: 'Chercher un joueur',
  more: (count) => `Et ${count} de plus : cherchez par nom.`,
  newPlayer: 'Nouveau joueur',
  add: 'Ajouter',
  swapColours: 'Inverser les couleurs',
  joined: 'À l’arrivée',
  afterGames: (count) => `Après ${pluriel(count, 'partie')}`,
  latestGames: 'Dernières parties',
  replay: 'Voir les coups',
  edit: 'Modifier ce joueur',
  startRating: 'À l’arrivée',
  correct: 'Corriger',
  retire: 'Retirer du club',
  reinstate: 'Réintégrer',
  system: 'Système de classement des prochaines parties',

  thisClub: 'Ce club',
  thisGame: 'Cette partie',
  savePgn: 'Exporter en PGN',
  saveClub: 'Enregistrer le club',
  openClub: 'Ouvrir un club',
  replaceClubQuestion: 'Remplacer le club ?',
  replaceClubWarning: (players, results) =>
    `Le club de ce navigateur compte ${pluriel(players, 'joueur')} et ${pluriel(results, 'résultat')}. Il sera perdu si vous ne l’enregistrez pas.`,
  saveAndReplace: 'Enregistrer, puis remplacer',

  review: 'Revoir une partie',
  pastePgn: 'Collez une ou plusieurs parties, en PGN',
  showGame: 'Afficher la partie',
  openPgn: 'Ouvrir un PGN',
  game: 'Partie',
  firstGames: (count) => `Partie (seules les ${count} premières sont listées)`,
  notRead: 'La lecture a été interrompue',
  noGame: 'Ce texte ne contient aucune partie',
  tooLong: (moves, depth) =>
    `Cette partie compte plus de ${moves} coups ou de ${depth} niveaux de variantes : c’est trop pour l’afficher`,
  nullMove: 'Un coup nul suit : la fin de la ligne n’est pas affichée',
  checkmate: 'Échec et mat',
};

/** The page's own words, beside the library's. */
export interface Words {
  readonly page: typeof en;
  readonly chess: ChessMessages;
  readonly club: ClubMessages;
  readonly engine: EngineMessages;
}

export function useWords(): Words {
  const language = useLanguage();
  return {
    page: { en, fr }[language],
    chess: chessMessages[language],
    club: clubMessages[language],
    engine: engineMessages[language],
  };
}

/** Joins the parts that there are, with a full stop after each that lacks its own. */
export function sentences(parts: readonly (string | false | null | undefined)[]): string {
  return parts
    .flatMap((part) => (part ? [part] : []))
    .map((part) => (/[.…?!]$/.test(part) ? part : `${part}.`))
    .join(' ');
}

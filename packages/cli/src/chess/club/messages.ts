import type { Player } from '@kata/chess/club';
import type { Translations } from '@kata/core/messages';

const en = {
  addOne: 'To add one: kata chess players add NAME --rating 1500',
  added: ({ name, rating }: Player) => `${name} joins the club, rated ${rating}.`,
  alreadyThere: ({ name, rating }: Player) =>
    `${name} is already in the club, and stays at ${rating}.`,
  imported: (added: number, kept: number) => `Added: ${added}. Already in the club: ${kept}.`,
  addRating: 'To rate those who have no rating, add --rating N.',
  chooseColumns:
    'To say which column is which, add --name-column or --rating-column with a heading or a number. If none holds ratings: --rating-column none --rating N.',
  renamed: (from: string, to: string) => `${from} is now ${to}.`,
  retired: (name: string) => `${name} has retired. Their games are kept.`,
  reinstated: ({ name, rating }: Player) => `${name} is back, rated ${rating}.`,
  corrected: ({ name, startRating, rating }: Player) =>
    `${name} started at ${startRating}, and is now rated ${rating}.`,
  takenBack: (game: string) => `Taken back: ${game}`,
  repeated: (earlier: number, command: string) =>
    `This is the same as result ${earlier}, and both are rated. If it is one game, take this back: ${command}`,
  system: (name: string) => `Rating system: ${name}`,
  fromNowOn: 'Past games keep their ratings. To rate them again too, add --rerate.',
  switchToElo: 'To switch: kata chess system elo',
  written: (path: string) => `Written to ${path}`,
};

const fr: typeof en = {
  addOne: 'Pour en ajouter un : kata chess players add NOM --rating 1500',
  added: ({ name, rating }) => `${name} entre au club, avec un classement de ${rating}.`,
  alreadyThere: ({ name, rating }) => `${name} est déjà au club, et reste à ${rating}.`,
  imported: (added, kept) => `Ajoutés : ${added}. Déjà au club : ${kept}.`,
  addRating: 'Pour classer ceux qui n’ont pas de classement, ajoutez --rating N.',
  chooseColumns:
    'Pour désigner les colonnes, ajoutez --name-column ou --rating-column avec un titre ou un numéro. Si aucune ne contient de classements : --rating-column none --rating N.',
  renamed: (from, to) => `${from} s’appelle maintenant ${to}.`,
  retired: (name) => `${name} a quitté le club. Ses parties sont conservées.`,
  reinstated: ({ name, rating }) => `${name} est de retour, avec un classement de ${rating}.`,
  corrected: ({ name, startRating, rating }) =>
    `${name} a débuté à ${startRating}, et son classement est maintenant de ${rating}.`,
  takenBack: (game) => `Résultat annulé : ${game}`,
  repeated: (earlier, command) =>
    `C’est le même que le résultat ${earlier}, et les deux comptent. S’il s’agit d’une seule partie, annulez celui-ci : ${command}`,
  system: (name) => `Système de classement : ${name}`,
  fromNowOn:
    'Les parties passées gardent leur classement. Pour les reclasser aussi, ajoutez --rerate.',
  switchToElo: 'Pour en changer : kata chess system elo',
  written: (path) => `Écrit dans ${path}`,
};

export const clubCommandMessages: Translations<typeof en> = { en, fr };

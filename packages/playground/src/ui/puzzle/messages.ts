import type { Translations } from '@kata/core/messages';
import { actionMessages } from '../messages';

const en = {
  ...actionMessages.en,
  solve: 'Solve',
  restart: 'Restart',
  newPuzzle: 'New puzzle',
  seed: 'Seed',
  anySeed: 'at random',
  ownPuzzle: 'Your own puzzle',
  load: 'Load',
  exportDrawing: 'Export the drawing',

  player: 'Player',
  play: 'Play',
  back: 'Step back',
  forward: 'Step forward',
  step: 'Step',
  speed: 'Speed',
  start: 'Start',
  takeOver: 'Play on from here',
  close: 'Close',

  played: (moves: string) => `${moves} so far.`,
  won: (moves: string) => `Solved in ${moves}!`,
  givenSolved: 'This puzzle is already solved.',
  shortest: (moves: string) => `The shortest solution takes ${moves}.`,
  longer: (moves: string) => `This solution takes ${moves}; a shorter solution may exist.`,
  hinted: (move: string, moves: string) => `${move}: solved in ${moves} from here.`,

  strategies: 'Search strategies',
  strategiesLead: 'The work that each one does to solve your position.',
  strategy: 'Strategy',
  measure: 'Positions',
  moves: 'Moves',
  compare: 'Compare again',
  cancel: 'Cancel',
  gaveUp: 'gave up',
  noWay: 'none',
  scale: (limit: string) =>
    `Each line of the scale is ten times more work. A search gives up after generating ${limit} positions.`,
  compared: 'The comparison is ready.',
  outdated: 'These figures are for an earlier position.',
};

const fr: typeof en = {
  ...actionMessages.fr,
  solve: 'Résoudre',
  restart: 'Recommencer',
  newPuzzle: 'Nouvelle partie',
  seed: 'Graine',
  anySeed: 'au hasard',
  ownPuzzle: 'Votre casse-tête',
  load: 'Charger',
  exportDrawing: 'Exporter le dessin',

  player: 'Lecteur',
  play: 'Lecture',
  back: 'Étape précédente',
  forward: 'Étape suivante',
  step: 'Étape',
  speed: 'Vitesse',
  start: 'Départ',
  takeOver: 'Reprendre ici',
  close: 'Fermer',

  played: (moves) => `${moves} jusqu’ici.`,
  won: (moves) => `Résolu en ${moves} !`,
  givenSolved: 'Ce casse-tête est déjà résolu.',
  shortest: (moves) => `La solution la plus courte demande ${moves}.`,
  longer: (moves) => `Cette solution demande ${moves} ; il peut en exister une plus courte.`,
  hinted: (move, moves) => `${move} : résolu en ${moves} à partir d’ici.`,

  strategies: 'Stratégies de recherche',
  strategiesLead: 'Le travail que fait chacune pour résoudre votre position.',
  strategy: 'Stratégie',
  measure: 'États',
  moves: 'Coups',
  compare: 'Recomparer',
  cancel: 'Interrompre',
  gaveUp: 'abandon',
  noWay: 'aucun',
  scale: (limit) =>
    `Chaque graduation vaut dix fois plus de travail. Une recherche abandonne après avoir généré ${limit} états.`,
  compared: 'La comparaison est prête.',
  outdated: 'Ces chiffres concernent une position antérieure.',
};

/** The words that the pages of the puzzles share. */
export const puzzleMessages: Translations<typeof en> = { en, fr };

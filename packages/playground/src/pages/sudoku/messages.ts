import type { Translations } from '@kata/core/messages';

const en = {
  left: (cells: number) => `${cells} ${cells === 1 ? 'cell' : 'cells'} left to fill.`,
  clash: (digit: number, cells: readonly string[]) =>
    `The ${digit}s in ${cells.join(' and ')} clash.`,
  solved: 'Solved!',
  draft: 'Type the puzzle’s digits, then press Start.',
  pencilOn: 'The pencil is on.',
  empty: 'empty',
  given: 'given',
  faulty: 'in error',
  marks: (digits: readonly number[]) => `marks ${digits.join(' ')}`,
  controls:
    'Choose a cell, then a digit. The arrows move, Space takes the pencil, and Delete erases.',
  letters: 'The keys A, B, C… write 10, 11, 12…',
  pencil: 'Pencil',
  erase: 'Erase',
  start: 'Start',
  help: 'Help',
  askForHint: 'A hint gives its reason here, and shows it on the grid.',
  apply: 'Follow the hint',
  closeHint: 'Close the hint',
  fillMarks: 'Fill in the marks',
  difficulty: 'Difficulty',
  size: 'Size',
  symmetry: 'Symmetry',
  generate: 'Generate',
  paste: 'Paste a line, a drawing or a spreadsheet’s cells',
  typeIn: 'Type into an empty grid',
};

const fr: typeof en = {
  left: (cells) => `Encore ${cells} ${cells < 2 ? 'case' : 'cases'} à remplir.`,
  clash: (digit, cells) => `Les ${digit} en ${cells.join(' et ')} sont en conflit.`,
  solved: 'Résolu !',
  draft: 'Saisissez les chiffres de la grille, puis « Commencer ».',
  pencilOn: 'Le crayon est actif.',
  empty: 'vide',
  given: 'donné',
  faulty: 'en erreur',
  marks: (digits) => `notes ${digits.join(' ')}`,
  controls:
    'Choisissez une case, puis un chiffre. Les flèches déplacent, Espace prend le crayon et Suppr efface.',
  letters: 'Les touches A, B, C… écrivent 10, 11, 12…',
  pencil: 'Crayon',
  erase: 'Effacer',
  start: 'Commencer',
  help: 'Aide',
  askForHint: 'Un indice donne ici sa raison, et la montre sur la grille.',
  apply: 'Suivre l’indice',
  closeHint: 'Fermer l’indice',
  fillMarks: 'Remplir les notes',
  difficulty: 'Difficulté',
  size: 'Taille',
  symmetry: 'Symétrie',
  generate: 'Générer',
  paste: 'Collez une ligne, un dessin ou les cellules d’un tableur',
  typeIn: 'Saisir dans une grille vide',
};

export const pageMessages: Translations<typeof en> = { en, fr };

import type { Translations } from '@kata/core/messages';

const en = {
  functions: 'Function',
  result: 'Result',
  emptyText: '(an empty text)',
  digits: (count: number) => `${count.toLocaleString('en')} digits.`,
  shortened: 'Only the start and the end are shown.',
  lists: 'Part the numbers with spaces, as in 1 -2 3.',
  reset: 'Reset',
  forms: 'What you have typed',
};

const fr: typeof en = {
  functions: 'Fonction',
  result: 'Résultat',
  emptyText: '(un texte vide)',
  digits: (count) => `${count.toLocaleString('fr')} chiffres.`,
  shortened: 'Seuls le début et la fin sont affichés.',
  lists: 'Séparez les nombres par des espaces, comme dans 1 -2 3.',
  reset: 'Réinitialiser',
  forms: 'Vos saisies',
};

export const pageMessages: Translations<typeof en> = { en, fr };

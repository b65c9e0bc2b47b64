import type { Translations } from '@kata/core/messages';

const en = {
  functions: 'Function',
  result: 'Result',
  emptyText: '(an empty text)',
  digits: (count: number) => `${count.toLocaleString('en')} digits.`,
  shortened: 'Only the start and the end are shown.',
  lists: 'Part the numbers with spaces, as in 1 -2 3.',
  readAs: (count: number, numbers: readonly string[]) =>
    count === 1
      ? `Read as ${numbers.join('')}`
      : `Read as ${count.toLocaleString('en')} numbers: ${numbers.join('; ')}`,
  yes: 'Yes',
  no: 'No',
  item: (field: string, item: number) => `${field}, item ${item}`,
  inField: (field: string, problem: string) => `${field}: ${problem}`,
  tooFew: (min: number) => `type at least ${min === 1 ? 'one number' : `${min} numbers`}.`,
  empty: 'type a number.',
  reset: 'Reset',
  forms: 'What you have typed',
};

const fr: typeof en = {
  functions: 'Fonction',
  result: 'Résultat',
  emptyText: '(un texte vide)',
  digits: (count) => `${count.toLocaleString('fr')} chiffres.`,
  shortened: 'Seuls le début et la fin sont affichés.',
  lists:
    'Séparez les nombres par des espaces, comme dans 1 -2 3, ou par des points-virgules s’ils ont une virgule : 10,5 ; 3.',
  readAs: (count, numbers) =>
    count === 1
      ? `Lu comme ${numbers.join('')}`
      : `Lu comme ${count.toLocaleString('fr')} nombres : ${numbers.join(' ; ')}`,
  yes: 'Oui',
  no: 'Non',
  item: (field, item) => `${field}, élément ${item}`,
  inField: (field, problem) => `${field} : ${problem}`,
  tooFew: (min) => `saisissez au moins ${min === 1 ? 'un nombre' : `${min} nombres`}.`,
  empty: 'saisissez un nombre.',
  reset: 'Réinitialiser',
  forms: 'Vos saisies',
};

export const pageMessages: Translations<typeof en> = { en, fr };

import type { TranslatedErrors } from '@kata/core/toolkit';
import type { csvErrors } from '../csv/errors';

export const frenchCsvErrors: TranslatedErrors<typeof csvErrors> = {
  'csv-no-players': () => 'Il ne contient aucun joueur.',
  'csv-bad-quote': (d) => `Ligne ${d.line} : un guillemet n’est jamais refermé.`,
  'csv-unclear-column': (d) =>
    `Ligne ${d.line} : les colonnes « ${d.one} » et « ${d.other} » ont le même sens. Renommez celle qu’il faut ignorer.`,
  'csv-no-name-column': (d) => `Ligne ${d.line} : aucune colonne n’est intitulée « nom ».`,
  'csv-no-such-column': (d) => `Il n’y a pas de colonne « ${d.column} ».`,
  'csv-ranks': (d) =>
    `La colonne « ${d.column} » contient des rangs comme 1, 2, 3, et non des classements Elo comme 1500.`,
  'csv-unread-ratings': (d) =>
    `Aucune colonne n’est intitulée « Elo », mais la colonne « ${d.column} » contient peut-être des classements : la ligne ${d.line} porte ${d.text}.`,
  'csv-faulty-row': (d) => `Ligne ${d.line} : ${d.cause.message}`,
  'csv-unclear-row': (d) =>
    `« ${d.text} » peut être un joueur ou une note. Supprimez une note ; écrivez un joueur parmi les autres, avec son classement ou NC dans une colonne à part.`,
  'csv-extra-cell': (d) =>
    `« ${d.text} » est dans une colonne sans titre. Intitulez les colonnes « nom » et « classement », et mettez entre guillemets un nom qui contient une virgule.`,
  'csv-no-rating': (d) =>
    `« ${d.name} » n’a pas de classement. Donnez-en un dans une colonne « classement ».`,
  'csv-not-yes-or-no': (d) => `« ${d.text} » n’est ni oui ni non.`,
  'csv-repeated-name': (d) => `« ${d.name} » figure déjà sur une ligne précédente.`,
};

import type { TranslatedErrors } from '../errors/catalogue';
import type { decodingErrors, textErrors } from '../text/errors';

export const frenchTextErrors: TranslatedErrors<typeof decodingErrors & typeof textErrors> = {
  'not-text': (d) =>
    `C’est un fichier ${d.format}, et non du texte brut. Décompressez-le, ou enregistrez-le en CSV ou en texte UTF-8.`,
  'line-too-long': (d) => `La ligne ${d.line} dépasse la limite de ${d.limit} caractères.`,
  'too-many-lines': (d) => `Le texte a plus de ${d.limit} lignes.`,
  'row-too-wide': (d) => `La ligne ${d.line} a plus de ${d.limit} cases.`,
  'unclosed-quote': (d) => `Ligne ${d.line} : un guillemet n’est jamais refermé.`,
  'unclear-labels': (d) =>
    `Ligne ${d.line} : la colonne ${d.column} n’a pas d’en-tête, mais elle ne numérote pas les lignes dans l’ordre. Donnez-lui un en-tête, ou retirez-la.`,
};

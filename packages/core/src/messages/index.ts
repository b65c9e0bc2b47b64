export { explainError } from './explain-error';
export { languageOf, type Translations } from './language';
export { seatNames } from './seat-names';

import { errorFactory, type TranslatedErrors } from '@kata/core/toolkit';

const errors = {
  'playground-too-large': (d: { size: number; limit: number }) =>
    `This puzzle is of size ${d.size}, and the page stops at ${d.limit}. The kata command takes larger ones.`,
  'playground-damaged-puzzle': () =>
    'This saved puzzle is damaged: part of it is missing or does not fit.',
};

export const frenchPuzzleErrors: TranslatedErrors<typeof errors> = {
  'playground-too-large': (d) =>
    `Ce casse-tête est de taille ${d.size}, et la page s’arrête à ${d.limit}. La commande kata en accepte de plus grands.`,
  'playground-damaged-puzzle': () =>
    'Ce casse-tête enregistré est abîmé : une partie manque ou ne convient pas.',
};

export const puzzleError = errorFactory(errors);

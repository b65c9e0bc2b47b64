import type { Translations } from '@kata/core/messages';

/** What a reader is told about a FEN or a PGN that was read all the same. */
export interface NotationMessages {
  /** For a FEN of which `isChess960Guess` is true. */
  readonly chess960Guess: string;
}

/** Whole sentences, in English and French. */
export const notationMessages: Translations<NotationMessages> = {
  en: {
    chess960Guess:
      'This position was taken for Chess960, since its castling rights do not fit ordinary chess.',
  },
  fr: {
    chess960Guess:
      'Cette position est lue comme des échecs 960, car ses droits de roque ne conviennent pas aux échecs classiques.',
  },
};

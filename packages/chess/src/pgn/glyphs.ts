/** The glyphs that files write as signs. Those of 0 say nothing that the position does not. */
// prettier-ignore
const SIGNS: Readonly<Record<string, number>> = {
  '+': 0, '#': 0, '.': 0, ',': 0, ep: 0, 'e.p': 0,
  '!': 1, '?': 2, '!!': 3, '??': 4, '!?': 5, '?!': 6, '□': 7,
  '=': 10, '∞': 13, '~': 13, '⩲': 14, '+=': 14, '+/=': 14, '⩱': 15, '=+': 15, '=/+': 15,
  '±': 16, '+/-': 16, '∓': 17, '-/+': 17, '+-': 18, '-+': 19,
  '⨀': 22, '⊙': 22, '○': 26, '⟳': 32, '↑↑': 32, '↑': 36, '→': 40,
  '=∞': 44, '=/∞': 44, '⯹': 44, '©': 44, '⇆': 132, '⇄': 132, '⊕': 138, '⨁': 138,
  '∆': 140, Δ: 140, '∇': 141, '⌓': 142, '≥': 142, '>=': 142, '≤': 143, '<=': 143, RR: 145, N: 146,
  '⇔': 239, '⇗': 240, '⊞': 241, '⟫': 242, '⟪': 243, '✕': 244, '⊥': 245,
};

export const MAX_NAG = 255;

/** The glyphs that `$14` or a run of signs stands for, or `null` if the text holds anything else. */
export function nagsIn(text: string): number[] | null {
  if (text === '') return [];
  const number = Number(/^\$(\d{1,3})[.,]*$/.exec(text)?.[1]);
  if (number <= MAX_NAG) return [number];
  const nags = [];
  // Normalising makes two signs of `‼` and its like.
  for (let rest = text.normalize('NFKC').replace(/[‐-—−]/g, '-'); rest !== '';) {
    const length = [3, 2, 1].find((each) => rest.slice(0, each) in SIGNS);
    if (!length) return null;
    const nag = SIGNS[rest.slice(0, length)];
    if (nag) nags.push(nag);
    rest = rest.slice(length);
  }
  return nags;
}

/** A move ends with its last square or zero, but for a promotion, whose `=N` is no sign. */
const MOVE = /^(?:[^NBRQK].*[18][=/(]*[A-Za-z♔-♟]\)?(?=\D*$)|.*[\dOo]|--|<>|@@@@)/;

const MAX_WORD_LENGTH = 40;

/** A word as a move and the signs that are joined to it. Either may be empty. */
export function splitSigns(word: string): [move: string, signs: string] {
  if (word.length > MAX_WORD_LENGTH) return [word, ''];
  const move = word.startsWith('$') ? '' : (MOVE.exec(word)?.[0] ?? '');
  const signs = word.slice(move.length);
  return nagsIn(signs) ? [move, signs] : [word, ''];
}

import type { Translations } from '@kata/core/messages';

const en = {
  goal: (moves: string) => `Bring every disc to peg 3. It can be done in ${moves}.`,
  holding: (disc: number) => `Disc ${disc} is lifted: choose a peg for it.`,
  contents: (peg: string, discs: readonly number[]) => `${peg}: ${discs.join(', ') || 'empty'}`,
  controls:
    'Click a peg to lift its top disc, then another to put it down; or drag it. The keys 1, 2 and 3 stand for the pegs.',
  discs: 'Discs',
  size: (discs: number) => `${discs} ${discs === 1 ? 'disc' : 'discs'}`,
  layout: 'Start',
  layouts: { tower: 'one tower', scattered: 'scattered' },
  setUp: 'Set up',
  typePegs: 'Three pegs from the bottom up, parted by “/”',
};

const fr: typeof en = {
  goal: (moves) => `Amenez tous les disques au poteau 3. C’est possible en ${moves}.`,
  holding: (disc) => `Le disque ${disc} est levé : choisissez son poteau.`,
  contents: (peg, discs) => `${peg} : ${discs.join(', ') || 'vide'}`,
  controls:
    'Cliquez sur un poteau pour lever son disque, puis sur un autre pour le poser ; ou faites-le glisser. Les touches 1, 2 et 3 désignent les poteaux.',
  discs: 'Disques',
  size: (discs) => `${discs} ${discs === 1 ? 'disque' : 'disques'}`,
  layout: 'Départ',
  layouts: { tower: 'une tour', scattered: 'dispersés' },
  setUp: 'Mettre en place',
  typePegs: 'Trois poteaux, de bas en haut, séparés par « / »',
};

export const pageMessages: Translations<typeof en> = { en, fr };

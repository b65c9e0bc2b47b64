import type { Terminal } from './terminal';

/** One part of `kata demo`: what each `<subject>/demo.ts` exports as `scene`. It computes what it shows. */
export type Scene = (terminal: Terminal) => SceneResult | Promise<SceneResult>;

export interface SceneResult {
  /** One line, in the user's language. */
  readonly title: string;
  /** A dozen lines at most, 76 columns wide at most. */
  readonly text: string;
  /** A command line with which to go further. */
  readonly next: string;
  /** The same result for `--json`. */
  readonly data: object;
}

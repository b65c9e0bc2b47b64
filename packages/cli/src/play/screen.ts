import type { Seat } from '@kata/core';
import { itemAt } from '@kata/core/toolkit';
import type { Keyboard } from '../terminal/keyboard';
import type { Terminal } from '../terminal/terminal';
import { orderFor, playMessages } from './messages';
import type { Stage } from './stage';

/** Clears the screen and what has scrolled off it. */
const CLEAR = '\u001b[H\u001b[2J\u001b[3J';

/** Shows a game, and keeps one person's hand from the next when they share the keyboard. */
export class Screen<Move, View, Event> {
  readonly #isShared: boolean;
  #hasShownHand = false;
  /** What was told since the last hand was shown, to be told again on a cleared screen. */
  #told: string[] = [];

  constructor(
    private readonly terminal: Terminal,
    private readonly keyboard: Keyboard,
    private readonly stage: Stage<Move, View, Event>,
  ) {
    this.#isShared = stage.table.isShared && terminal.isInteractive;
  }

  async tell(events: readonly Event[]): Promise<void> {
    if (this.terminal.json) {
      for (const event of events) this.terminal.result({ type: 'event', event }, () => '');
      return;
    }
    await this.stage.tell(events, this.#print.bind(this));
  }

  /** Alone, a person sees the game go back. Those who take turns at the screen must be told. */
  tellUndo(seat: Seat): void {
    const name = itemAt(this.stage.names, seat);
    if (this.#isShared) this.#print(playMessages[this.terminal.language].undone(name));
  }

  /** Shows a person their view. `false` if they left while the keyboard changed hands. */
  async showTo(seat: Seat): Promise<boolean> {
    const { table } = this.stage;
    if (this.#isShared && table.awaited !== null && !(await this.#handOver(seat))) return false;
    table.handOver();
    this.#show({ type: 'turn', seat }, seat);
    return true;
  }

  showEnd(): void {
    const { scores, winners } = this.stage.table.match;
    this.#show({ type: 'end', scores, winners }, null);
  }

  /** A program is given the view of `seat`, and people that of the table's viewer. */
  #show(data: object, seat: Seat | null): void {
    const { stage } = this;
    const { match, viewer } = stage.table;
    const view = match.view(seat);
    const text = (): string => `\n${stage.show(match.view(viewer))}`;
    this.terminal.result({ ...data, view: stage.dataOf?.(view) ?? view }, text);
  }

  #print(text: string): void {
    if (this.#isShared) this.#told.push(text);
    this.terminal.print(text);
  }

  async #handOver(seat: Seat): Promise<boolean> {
    const { terminal } = this;
    if (this.#hasShownHand) {
      terminal.host.stdout.write(CLEAR);
      for (const text of this.#told) terminal.print(text);
    }
    this.#told = [];
    this.#hasShownHand = true;
    const name = itemAt(this.stage.names, seat);
    this.keyboard.forget();
    const line = await this.keyboard.ask(playMessages[terminal.language].handOver(name));
    return line !== null && orderFor(line) !== 'quit';
  }
}

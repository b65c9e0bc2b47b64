import type { Output } from './host';
import { oneLine, render } from './style';

export interface ProgressState {
  readonly done?: number;
  /** With a total, a bar and the time left are shown; without one, a spinner. */
  readonly total?: number;
  /** Called only when the line is drawn. */
  readonly note?: () => string;
}

const QUIET_START_MS = 300;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const SPINNER = '|/-\\';

/** One line on standard error that is redrawn in place, on a terminal only, and never for quick work. */
export class ProgressLine {
  #start: number | null = null;
  #nextDraw = 0;
  #frame = 0;
  #isShown = false;

  constructor(
    private readonly output: Output,
    private readonly timeLeft: (duration: string) => string,
  ) {}

  /** Cheap enough to call for every item. */
  update(state: ProgressState): void {
    if (!this.output.isTTY) return;
    const now = performance.now();
    const elapsed = now - (this.#start ??= now);
    if (elapsed < QUIET_START_MS || now < this.#nextDraw) return;
    this.#nextDraw = now + REDRAW_MS;
    const line = `${this.#gauge(state, elapsed)}  ${state.note?.() ?? ''}`;
    const width = Math.max((this.output.columns ?? 80) - 1, 20);
    this.output.write(`\r${render(oneLine(line), false).slice(0, width)}\u001b[K`);
    this.#isShown = true;
  }

  /** Makes room for other output; the next update draws the line again. */
  hide(): void {
    if (this.#isShown) this.output.write('\r\u001b[K');
    this.#isShown = false;
  }

  /** Ends one job, so that the next is timed from its own start. */
  end(): void {
    this.hide();
    this.#start = null;
  }

  #gauge({ done = 0, total }: ProgressState, elapsed: number): string {
    if (!total) return `${SPINNER.charAt(this.#frame++ % 4)} ${formatDuration(elapsed)}`;
    const share = Math.min(done / total, 1);
    const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const left = share > 0 ? this.timeLeft(formatDuration((elapsed * (1 - share)) / share)) : '';
    return `${bar} ${Math.floor(share * 100)}%  ${left}`;
  }
}

function formatDuration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  const hours = Math.floor(minutes / 60);
  return hours < 48
    ? `${hours} h ${minutes % 60} min`
    : `${Math.floor(hours / 24)} d ${hours % 24} h`;
}

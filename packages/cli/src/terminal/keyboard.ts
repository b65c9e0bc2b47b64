import { createInterface } from 'node:readline/promises';
import { readLines } from '@kata/core/text';
import { unlessAborted } from '@kata/core/toolkit';
import { oneLine, render } from './style';
import type { Terminal } from './terminal';

/** Reads answers one line at a time, from a person or from a pipe. Close it when done. */
export class Keyboard {
  readonly #terminal: Terminal;
  #history: string[] = [];
  /** Lines that were pasted or typed before their question. */
  readonly #typedAhead: string[] = [];
  #piped: AsyncGenerator<string, void> | null = null;
  #pending: Promise<IteratorResult<string, void>> | null = null;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  /**
   * The next line, trimmed, or `null` at the end of input. Only a person is shown the prompt. Rejects
   * on Ctrl-C, and when `timeout` aborts, with that signal's reason.
   */
  async ask(prompt: string, timeout?: AbortSignal): Promise<string | null> {
    const terminal = this.#terminal;
    const signal = timeout ? AbortSignal.any([terminal.signal, timeout]) : terminal.signal;
    signal.throwIfAborted();
    terminal.flush();
    terminal.progress.end();
    // A prompt may ask for a blank line above it.
    const shown = prompt.slice(0, 1) + oneLine(prompt.slice(1));
    const line = await (terminal.isInteractive ? this.#type(shown, signal) : this.#read(signal));
    signal.throwIfAborted();
    return line?.trim() ?? null;
  }

  /** For the next person, whom the up arrow must not show what the last one typed. */
  forget(): void {
    this.#history = [];
    this.#typedAhead.length = 0;
  }

  close(): void {
    if (this.#piped) this.#terminal.host.stdin.destroy();
  }

  /** The line editor lives for one question, so that other prompts can have the terminal between two. */
  async #type(prompt: string, signal: AbortSignal): Promise<string | null> {
    const { stdin: input, stdout: output } = this.#terminal.host;
    const early = this.#typedAhead.shift();
    if (early !== undefined) {
      this.#terminal.print(prompt + early);
      return early;
    }
    const editor = createInterface({ input, output, history: this.#history });
    editor.on('history', (history) => (this.#history = history));
    editor.on('line', (line) => this.#typedAhead.push(line));
    editor.on('SIGINT', () => {
      this.#terminal.interrupt();
    });
    // A terminal whose window has closed fails, where a pipe would end.
    const closed = new Promise<null>((resolve) => {
      for (const event of ['close', 'error']) editor.on(event, resolve.bind(null, null));
    });
    const typed = editor.question(render(prompt, false), { signal }).catch(() => null);
    const line = await Promise.race([typed, closed]);
    editor.close();
    if (line === null && !signal.aborted) output.write('\n');
    return line;
  }

  async #read(signal: AbortSignal): Promise<string | null> {
    this.#piped ??= linesOf(this.#terminal.host.stdin);
    // A read that a timeout cut short is still the next one to arrive.
    this.#pending ??= this.#piped.next();
    const next = await unlessAborted(this.#pending, signal);
    this.#pending = null;
    return next.done ? null : next.value;
  }
}

async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  for await (const lines of readLines(input)) yield* lines;
}

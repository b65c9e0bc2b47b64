import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ErrorData, Language } from '@kata/core';
import { explainError, languageOf } from '@kata/core/messages';
import type { ErrorCatalogue } from '@kata/core/toolkit';
import { frenchCommandErrors } from '../program/errors';
import type { Host, Output } from './host';
import { ProgressLine } from './progress';
import { oneLine, paint, render, renderJson } from './style';

/** 0 done; 1 the answer is "no"; 2 bad usage or input; 130 interrupted. */
export type ExitStatus = 0 | 1 | 2 | 130;

const BUFFER_LENGTH = 65_536;
const TIME_LEFT = { en: (time: string) => `${time} left`, fr: (time: string) => `encore ${time}` };

/** Everything that a command prints goes through here, and so keeps the command's conventions. */
export class Terminal {
  /** Final once a command's action starts, as is `json`. */
  language: Language;
  json = false;
  /** The French sentences for the errors of the subject in use. */
  frenchErrors: ErrorCatalogue = {};
  readonly progress: ProgressLine;

  #status: ExitStatus = 0;
  #interruption: AbortController | null = null;
  #buffer = '';
  #hasWritten = false;

  constructor(readonly host: Host) {
    const { LC_ALL, LC_MESSAGES, LANG } = host.env;
    const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean);
    this.language = languageOf(locale ?? systemLocale());
    this.progress = new ProgressLine(host.stderr, (time) => TIME_LEFT[this.language](time));
  }

  get status(): ExitStatus {
    return this.#interruption?.signal.aborted ? 130 : this.#status;
  }

  /** Whether a person is at the keyboard and the screen. */
  get isInteractive(): boolean {
    return !this.json && this.host.stdout.isTTY === true && this.host.stdin.isTTY === true;
  }

  /**
   * Aborted by Ctrl-C. Until this is first read, Ctrl-C ends the process outright, which is what
   * synchronous work needs.
   */
  get signal(): AbortSignal {
    return this.#catchInterrupts().signal;
  }

  /** Does what Ctrl-C does, for a prompt that read the key itself. */
  interrupt(): void {
    this.#catchInterrupts().abort();
  }

  /** Sets the exit status and goes on. The gravest status stands. */
  fail(status: 1 | 2): void {
    if (status > this.#status) this.#status = status;
  }

  /** A result: one line of JSON under `--json`, else text. A bigint becomes a JSON string. */
  result(data: object, text: () => string): void {
    this.#write(this.json ? renderJson(data) : this.#render(text(), this.host.stdout));
  }

  /** Text for people, on standard output. Nothing under `--json`. */
  print(text = ''): void {
    if (!this.json) this.#write(this.#render(text, this.host.stdout));
  }

  /** What must be said beside a result, and so goes to standard error under `--json`. */
  remark(text: string): void {
    if (this.json) this.warn(text);
    else this.print(text);
  }

  /** A remark on standard error. */
  warn(text: string): void {
    this.flush();
    this.progress.hide();
    this.host.stderr.write(`${this.#render(text, this.host.stderr)}\n`);
  }

  /** An error's sentence in the user's language, on one line. */
  explain(error: ErrorData): string {
    const french = { ...frenchCommandErrors, ...this.frenchErrors };
    return oneLine(explainError(error, this.language, french));
  }

  /** Shows an error on standard error, after its place if one is given, and sets the exit status. */
  report(error: ErrorData, place = 'kata'): void {
    this.warn(`${paint('red', `${place}:`)} ${this.explain(error)}`);
    this.fail(error.code === 'limit-reached' ? 1 : 2);
  }

  /** A number as the user's language writes it. */
  number(value: number | bigint, decimals = 0): string {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    return new Intl.NumberFormat(this.language, digits).format(value);
  }

  /** Await this in a loop that prints without end: it waits for a slow reader, and sees a closed pipe. */
  async drain(): Promise<void> {
    if (!this.#hasWritten) return;
    this.#hasWritten = false;
    await (this.host.stdout.writableNeedDrain ? once(this.host.stdout, 'drain') : nextTurn());
  }

  /** Output to a pipe or a file is gathered until the event loop turns; this sends it now. */
  flush(): void {
    if (this.#buffer === '') return;
    if (this.host.stdout.isTTY) this.progress.hide();
    this.host.stdout.write(this.#buffer);
    this.#buffer = '';
    this.#hasWritten = true;
  }

  #write(line: string): void {
    const wasEmpty = this.#buffer === '';
    this.#buffer += `${line}\n`;
    if (this.host.stdout.isTTY || this.#buffer.length >= BUFFER_LENGTH) this.flush();
    else if (wasEmpty) setImmediate(this.flush.bind(this));
  }

  #render(text: string, output: Output): string {
    const { env } = this.host;
    return render(text, output.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb');
  }

  #catchInterrupts(): AbortController {
    if (!this.#interruption) {
      this.#interruption = new AbortController();
      this.host.onInterrupt(this.interrupt.bind(this));
    }
    return this.#interruption;
  }
}

/** Windows has no locale variables. Elsewhere their absence means the C locale. */
function systemLocale(): string {
  return process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : 'C';
}

import type { Readable, Writable } from 'node:stream';

export type Output = Writable & {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly fd?: number;
};

/** All that the command takes from its process, so that a test can stand in for one. */
export interface Host {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  /**
   * Catches the next Ctrl-C; the one after it ends the process, as usual. A closed window, a shutdown
   * and a lost output count as Ctrl-C, since they must not cost a game either.
   */
  onInterrupt(listener: () => void): void;
}

/** How long a command may take to put its work away, once it has lost its output. */
const GRACE_MS = 5000;

export function processHost(): Host {
  let interrupt: (() => void) | undefined;
  let hasLostOutput = false;

  /** A reader that has seen enough, such as `head`, is no fault. A full disk is one. */
  function onLostOutput(error: NodeJS.ErrnoException): void {
    if (hasLostOutput) return;
    hasLostOutput = true;
    const status = error.code === 'EPIPE' ? 0 : 2;
    if (status !== 0) process.stderr.write(`kata: ${error.message}\n`);
    if (!interrupt) process.exit(status);
    process.on('exit', () => (process.exitCode = status));
    setTimeout(() => process.exit(status), GRACE_MS).unref();
    interrupt();
  }

  process.stdout.on('error', onLostOutput);
  process.stderr.on('error', onLostOutput);
  // A limit on a file's size must fail the write. The locking package would end the process instead.
  process.on('SIGXFSZ', () => undefined);
  return {
    // Opening standard input costs milliseconds, and most commands never read it.
    get stdin() {
      return process.stdin;
    },
    stdout: process.stdout,
    stderr: process.stderr,
    env: process.env,
    onInterrupt(listener) {
      interrupt = listener;
      catchSignals(listener);
    },
  };
}

/** The listener stays on: the locking package ends the process when it finds no other. */
function catchSignals(listener: () => void): void {
  let interrupts = 0;
  process.on('SIGINT', () => {
    if (++interrupts > 1) process.exit(130);
    listener();
  });
  for (const signal of ['SIGHUP', 'SIGTERM']) {
    process.on(signal, () => {
      // End by the signal, as its sender expects. Node also crashes if it exits on a closed terminal.
      process.on('exit', () => process.removeAllListeners(signal).kill(process.pid, signal));
      listener();
    });
  }
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from '../src/main/run';
import type { Host } from '../src/terminal/host';

interface Setting {
  readonly stdin?: string | Uint8Array | Readable;
  /** `KATA_HOME` is a new folder unless it is given. */
  readonly env?: Record<string, string>;
  /** Aborting it presses Ctrl-C. */
  readonly interrupt?: AbortSignal;
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kata-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(content: string | Uint8Array, name = 'input.txt') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** A stand-in for the process, which keeps what is written to it. */
export function fakeHost({ stdin = '', env = {}, interrupt }: Setting = {}) {
  const written = { stdout: '', stderr: '' };
  const output = (name: keyof typeof written) =>
    new Writable({
      write(chunk, _, done) {
        written[name] += String(chunk);
        done();
      },
    });
  const host: Host = {
    stdin: stdin instanceof Readable ? stdin : Readable.from([Buffer.from(stdin)]),
    stdout: output('stdout'),
    stderr: output('stderr'),
    env: { LANG: 'C', KATA_HOME: env.KATA_HOME ?? scratchFolder(), ...env },
    onInterrupt: (listener) => interrupt?.addEventListener('abort', listener),
  };
  return { host, written };
}

/** Runs a command line in this process. `objects` parses the output of `--json`. */
export async function runKata(args: readonly string[], setting: Setting = {}) {
  const { host, written } = fakeHost(setting);
  const status = await run(args, host);
  const objects = () =>
    written.stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { status, ...written, objects };
}

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { KataError } from '@kata/core';
import { commandError } from '../program/errors';
import { oneLine } from '../terminal/style';
import type { Terminal } from '../terminal/terminal';
import { fileError } from './file-error';

/** A file, or standard input, as a stream of bytes that knows how far it has been read. */
export interface Input extends AsyncIterable<Uint8Array> {
  /** What messages call it. */
  readonly name: string;
  /** Bytes read so far. With `total`, this fits `terminal.progress.update`. */
  readonly done: number;
  /** Unknown for a pipe. */
  readonly total: number | undefined;
}

/** Whether something other than `-` is at this path, for an argument that may also be a puzzle itself. */
export async function exists(path: string): Promise<boolean> {
  return stat(path).then(Boolean, () => false);
}

/** Opens a file, or standard input for `-`. The system's errors become `cannot-read`. */
export async function openInput(terminal: Terminal, path: string): Promise<Input> {
  const name = path === '-' ? 'stdin' : oneLine(path);
  const refuse = (error: unknown): never => {
    throw fileError('cannot-read', name, error);
  };
  const stats = path === '-' ? null : await stat(path).catch(refuse);
  const input = {
    name,
    done: 0,
    total: stats?.isFile() ? stats.size : undefined,
    async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
      const chunks: AsyncIterable<Uint8Array> = stats
        ? createReadStream(path)
        : terminal.host.stdin;
      try {
        for await (const chunk of chunks) {
          input.done += chunk.length;
          yield chunk;
        }
      } catch (error) {
        refuse(error);
      }
    },
  };
  return input;
}

/** Reads a whole file of bounded size and parses it. The parser's errors gain the file's name. */
export async function parseFile<Value>(
  terminal: Terminal,
  path: string,
  maxBytes: number,
  parse: (bytes: Uint8Array) => Value,
): Promise<Value> {
  const input = await openInput(terminal, path);
  const chunks: Uint8Array[] = [];
  for await (const chunk of input) {
    if ((input.total ?? 0) > maxBytes || input.done > maxBytes) {
      throw commandError('file-too-large', { path: input.name, limit: maxBytes });
    }
    chunks.push(chunk);
  }
  try {
    return parse(Buffer.concat(chunks));
  } catch (error) {
    if (!(error instanceof KataError)) throw error;
    throw commandError('faulty-file', { path: input.name, cause: error.toJSON() });
  }
}

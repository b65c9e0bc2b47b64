import { stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Host } from '../terminal/host';
import { fileError } from './file-error';
import { prepareFile, replaceFile } from './replace-file';

/** Where the command keeps its files: `KATA_HOME`, or the platform's folder for user data. */
export function dataFolder(env: Host['env'], platform = process.platform): string {
  if (env.KATA_HOME) return resolve(env.KATA_HOME);
  const folder = (set: string | undefined, ...fallback: string[]): string =>
    set ? join(set, 'kata') : join(homedir(), ...fallback, 'kata');
  if (platform === 'win32') return folder(env.LOCALAPPDATA, 'AppData', 'Local');
  if (platform === 'darwin') return folder(undefined, 'Library', 'Application Support');
  return folder(env.XDG_DATA_HOME, '.local', 'share');
}

/**
 * Replaces a file whole or not at all, and makes its folder if need be. A pipe or a device is written
 * to, and stays what it is. Any failure throws `cannot-write`.
 */
export async function writeAtomically(path: string, text: string): Promise<void> {
  try {
    const stats = await stat(path).catch(() => null);
    if (stats && !stats.isFile()) await writeFile(path, text);
    else await replaceFile(await prepareFile(path), () => text);
  } catch (error) {
    throw fileError('cannot-write', path, error);
  }
}

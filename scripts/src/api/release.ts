/**
 * The last release's reports. They are copies rather than a commit's name, so that a shallow clone has
 * them too.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../workspace';
import { commandBreaks } from './command-breaks';
import type { Reports } from './declarations';
import { libraryBreaks } from './library-breaks';

/** Why each change that looks like a break is none, by the sentence that reports it. */
export type Exceptions = Readonly<Record<string, string>>;

export interface Release {
  readonly reports: Reports;
  readonly exceptions: Exceptions;
}

const FOLDER = join(ROOT, 'scripts/released-api');

export function readRelease(): Release {
  const read = (name: string): string => readFileSync(join(FOLDER, name), 'utf8');
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.txt'));
  return {
    reports: Object.fromEntries(names.map((name) => [basename(name, '.txt'), read(name)])),
    exceptions: JSON.parse(read('exceptions.json')) as Exceptions,
  };
}

export function writeRelease(reports: Reports): void {
  for (const [id, report] of Object.entries(reports))
    writeFileSync(join(FOLDER, `${id}.txt`), report);
  writeFileSync(join(FOLDER, 'exceptions.json'), '{}\n');
}

/** The breaks that have no reason, and the exceptions that have no break. */
export function complaintsAbout({ reports, exceptions }: Release, current: Reports): string[] {
  const { cli: oldCommand = '', ...oldLibraries } = reports;
  const { cli: command = '', ...libraries } = current;
  const breaks = [...libraryBreaks(oldLibraries, libraries), ...commandBreaks(oldCommand, command)];
  const needless = Object.keys(exceptions).filter((sentence) => !breaks.includes(sentence));
  return [
    ...breaks.filter((sentence) => !exceptions[sentence]?.trim()),
    ...needless.map((sentence) => `This exception is no longer needed: ${sentence}`),
  ];
}

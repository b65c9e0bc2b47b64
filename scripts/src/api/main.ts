/**
 * `pnpm check:api`: each built library is what its `api.txt` says, and no API breaks the last release's.
 * `--write` rewrites the libraries' reports first. `--release` makes today's reports the last release's.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicPackages } from '../workspace';
import { complaintsAbout, readRelease, writeRelease } from './release';
import { reportOf } from './report';

const [mode] = process.argv.slice(2);
const reports: Record<string, string> = {};

function fail(...lines: string[]): void {
  console.error(lines.join('\n'));
  process.exitCode = 1;
}

for (const item of publicPackages()) {
  const path = join(item.folder, 'api.txt');
  const committed = existsSync(path) ? readFileSync(path, 'utf8') : '';
  // The command's report is kept true by one of its tests.
  const report = item.manifest.exports && mode !== '--release' ? reportOf(item) : committed;
  reports[item.id] = report;
  if (mode === '--write') writeFileSync(path, report);
  else if (report !== committed)
    fail(`The API of ${item.manifest.name} is not the one in its api.txt: run "pnpm api".`);
}

const complaints = complaintsAbout(readRelease(), reports);
if (complaints.length > 0) {
  fail(
    'Programs written against the last release must keep working, but:',
    ...complaints.map((sentence) => `  ${sentence}`),
    'If a change breaks none, give its sentence and the reason in scripts/released-api/exceptions.json.',
  );
} else if (mode === '--release') writeRelease(reports);

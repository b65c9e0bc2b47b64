/** `pnpm check:cycles [PACKAGE...]`: no folder imports another in a circle. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../workspace';
import { findCircles } from './circles';

const named = process.argv.slice(2);
const sources = [...readdirSync(join(ROOT, 'packages')).map((id) => `packages/${id}`), 'scripts']
  .filter((folder) => named.length === 0 || named.includes(basename(folder)))
  .map((folder) => `${folder}/src`);
if (sources.length < named.length) throw new Error(`Not all are packages: ${named.join(', ')}.`);

for (const circle of await findCircles(ROOT, sources)) {
  console.error('These folders import one another in a circle:');
  for (const { folder, imports } of circle) {
    const shown = imports
      .slice(0, 3)
      .map(({ file, target }) => `${basename(file)} → ${basename(target)}`);
    console.error(`  ${folder}: ${shown.join(', ')}${imports.length > 3 ? ', …' : ''}`);
  }
  process.exitCode = 1;
}

/**
 * The root's `prepare` script. `npm install git+…` knows nothing of pnpm workspaces and installs the
 * root package alone, so this bundles every package into it: `kata/chess` stands for `@kata/chess`.
 */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf, publicPackages, ROOT } from '../workspace';

const isWorkspaceInstall = existsSync(join(ROOT, 'packages/cli/node_modules/@kata'));

if (!isWorkspaceInstall) {
  const { build } = await import('tsup');
  const entries = publicPackages().flatMap(entriesOf);
  const libraries = Object.fromEntries(
    entries.map(({ specifier, source }) => [specifier.replace('@kata/', ''), source]),
  );
  const paths = Object.fromEntries(entries.map(({ specifier, source }) => [specifier, [source]]));
  await build({
    config: false,
    tsconfig: 'tsconfig.base.json',
    entry: {
      ...libraries,
      kata: 'packages/cli/src/kata.ts',
      'queens-worker': 'packages/queens/src/node/worker.ts',
    },
    format: 'esm',
    target: 'node20',
    splitting: true,
    clean: true,
    silent: true,
    dts: { entry: libraries, compilerOptions: { ignoreDeprecations: '6.0', noCheck: true, paths } },
    esbuildOptions(options) {
      options.alias = Object.fromEntries(
        entries.map(({ specifier, source }) => [specifier, source]),
      );
    },
  });
}

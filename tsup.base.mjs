import { readFileSync } from 'node:fs';

/** The build of the library in the current folder: one entry for each of its `exports`. */
export function library(privateEntries = {}) {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.fromEntries(
    Object.entries(manifest.exports)
      .filter(([, target]) => target['@kata/source'])
      .map(([path, target]) => [path.slice(2) || 'index', target['@kata/source']]),
  );
  return {
    entry: { ...entries, ...privateEntries },
    format: ['esm', 'cjs'],
    target: 'es2022',
    // Without shared chunks, CommonJS gets a copy of each class in every entry.
    splitting: true,
    // This also has Rollup write the CommonJS. tsup's other converter reorders class fields, and makes
    // a closure of each `??`, which is slow, and wrong around a `yield`.
    treeshake: true,
    shims: true,
    clean: true,
    removeNodeProtocol: false,
    dts: {
      entry: entries,
      compilerOptions: {
        ignoreDeprecations: '6.0',
        // Checking types would double the build's time, and is the job of `pnpm typecheck`.
        noCheck: true,
        // Stripping what is marked internal keeps a game's state opaque to users.
        stripInternal: true,
      },
    },
  };
}

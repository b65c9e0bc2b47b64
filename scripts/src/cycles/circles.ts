import { dirname } from 'node:path/posix';
import { cruise, type ICruiseResult } from 'dependency-cruiser';

interface Import {
  readonly file: string;
  readonly target: string;
}

/** Folders that each import the next, and the last the first, with the imports of each step. */
export type Circle = readonly { readonly folder: string; readonly imports: readonly Import[] }[];

/** The circles among the folders under `sources`. Imports of types count, and tests do not. */
export async function findCircles(baseDir: string, sources: string[]): Promise<Circle[]> {
  const { output } = await cruise(sources, {
    baseDir,
    includeOnly: sources.map((source) => `^${source}/`),
    exclude: '\\.test\\.tsx?$',
    tsPreCompilationDeps: true,
    validate: true,
    ruleSet: {
      forbidden: [{ name: 'circle', scope: 'folder', from: {}, to: { circular: true } }],
    },
  });
  const { modules, summary } = output as ICruiseResult;
  // A package's list of exports is no part of the folder that it lies in, unless something imports it.
  const imports = modules
    .filter(({ source, dependents }) => !source.endsWith('/src/index.ts') || dependents.length > 0)
    .flatMap(({ source, dependencies }) =>
      dependencies.map(({ resolved }) => ({ file: source, target: resolved })),
    );
  const found = [
    ...summary.violations.map(({ cycle = [] }) => cycle.map(({ name }) => name)),
    ...throughSubfolders(imports),
  ].sort((a, b) => a.length - b.length);
  const distinct = new Map(found.map((folders) => [folders.toSorted().join(), folders]));
  return Array.from(distinct.values(), (folders) =>
    folders.map((folder, index) => {
      const next = folders[(index + 1) % folders.length];
      const into = imports.filter(({ target }) => dirname(target) === next);
      const own = into.filter(({ file }) => dirname(file) === folder);
      const nested = into.filter(({ file }) => file.startsWith(`${folder}/`));
      return { folder, imports: own.length > 0 ? own : nested };
    }),
  );
}

/** dependency-cruiser takes a subfolder as part of its parent, and so misses a circle between them. */
function throughSubfolders(imports: readonly Import[]): string[][] {
  const steps = imports.map(({ file, target }) => ({ from: dirname(file), to: dirname(target) }));
  return steps
    .filter(({ from, to }) => to.startsWith(`${from}/`))
    .flatMap(({ from: parent, to: subfolder }) => {
      // A map's iterator also reaches what is added on the way.
      const paths = new Map([[subfolder, [subfolder]]]);
      for (const [folder, path] of paths)
        for (const { from, to } of steps)
          if (from === folder && !paths.has(to)) paths.set(to, [...path, to]);
      const back = paths.get(parent);
      return back ? [back] : [];
    });
}

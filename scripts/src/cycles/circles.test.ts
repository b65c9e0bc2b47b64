import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../shell';
import { findCircles } from './circles';

/** Each file, with the one that it imports a type from. */
async function circlesOf(files: Record<string, string>) {
  const root = scratchFolder();
  for (const [file, target] of Object.entries(files)) {
    const path = join(root, 'game/src', `${file}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, target && `import type { Move } from '${target}';`);
  }
  const circles = await findCircles(root, ['game/src']);
  return circles.map((circle) =>
    circle.flatMap(({ imports }) => imports.map(({ file }) => file.slice(9, -3))).sort(),
  );
}

test.each([
  ['two folders', { 'a/x': '../b/y', 'b/y': '', 'b/z': '../a/x' }, ['a/x', 'b/z']],
  ['three folders', { 'a/x': '../b/y', 'b/y': '../c/z', 'c/z': '../a/x' }, ['a/x', 'b/y', 'c/z']],
  ['a folder and its subfolder', { 'a/x': './b/y', 'a/b/y': '../z', 'a/z': '' }, ['a/b/y', 'a/x']],
  ['a folder and the list of exports', { index: './a/x', 'a/x': '../index' }, ['a/x', 'index']],
])('%s make a circle', async (_, files, importers) => {
  expect(await circlesOf(files)).toEqual([importers]);
});

test.each([
  ['imports that run one way', { 'a/x': '../b/y', 'b/y': './c/z', 'b/c/z': '' }],
  ['tests', { 'a/x': '../b/y', 'b/y': '', 'b/y.test': '../a/x' }],
  ['exports listed beside what folders share', { index: './a/x', 'a/x': '../errors', errors: '' }],
])('%s make none', async (_, files) => {
  expect(await circlesOf(files)).toEqual([]);
});

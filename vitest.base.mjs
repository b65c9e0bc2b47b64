/** Tests read the other packages' sources, so they need no build. */
const base = {
  ssr: { resolve: { conditions: ['@kata/source'] } },
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 },
};

export default base;

/**
 * Has Node load what is tested. Vitest's own loader makes a getter of each import, which slows a hot
 * loop severalfold. In return, a package's test files share their modules, and none can be mocked.
 */
export const native = {
  ...base,
  test: {
    ...base.test,
    execArgv: ['--conditions=@kata/source', '--import=tsx'],
    server: { deps: { external: [/\/packages\/[\w-]+\/src\/(?!.*\.test\.ts$)/] } },
    isolate: false,
    restoreMocks: true,
  },
};

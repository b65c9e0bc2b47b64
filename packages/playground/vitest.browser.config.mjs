import base from '../../vitest.base.mjs';

export default {
  ...base,
  test: {
    ...base.test,
    include: ['src/**/*.browser.test.ts'],
    globalSetup: 'test/serve-site.ts',
    maxWorkers: 2,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
};

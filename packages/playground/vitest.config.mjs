import base from '../../vitest.base.mjs';

export default {
  ...base,
  test: { ...base.test, exclude: ['**/*.browser.test.ts'], setupFiles: 'fake-indexeddb/auto' },
};

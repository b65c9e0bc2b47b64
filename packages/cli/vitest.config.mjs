import base, { native } from '../../vitest.base.mjs';

/** Only vitest's own loader can mock a module. */
const mocking = ['src/files/replace-file.test.ts'];

export default {
  test: {
    projects: [
      { ...native, test: { ...native.test, name: 'cli', exclude: mocking } },
      { ...base, test: { ...base.test, name: 'mocked', include: mocking } },
    ],
  },
};

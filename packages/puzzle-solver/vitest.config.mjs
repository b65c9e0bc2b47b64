export { native as default } from '../../vitest.base.mjs';

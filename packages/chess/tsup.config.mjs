import { library } from '../../tsup.base.mjs';

export default {
  ...library(),
  // Writes the board's numeric codes in place.
  minifySyntax: true,
};

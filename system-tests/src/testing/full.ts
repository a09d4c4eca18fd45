/** Whole matrices and long rounds run only under `npm run test:full`. */
export const FULL = process.env.HAAT_FULL === '1';

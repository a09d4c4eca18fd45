import path from 'node:path';

/** The checkout, or the installed package. The bundled server runs from `server/dist` inside it. */
export const PACKAGE_ROOT = path.resolve(__dirname, '../..');

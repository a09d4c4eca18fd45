/**
 * The oldest browsers that Haat supports, by their Browserslist names. The build and the lint rules target these,
 * and the server tells an older one that it is too old.
 */
export const OLDEST_BROWSERS = { chrome: 80, ios: 14, safari: 14, firefox: 78 };

export const BROWSERSLIST = Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name} >= ${version}`);

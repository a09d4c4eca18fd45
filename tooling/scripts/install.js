const fs = require('node:fs');
const path = require('node:path');
const { fingerprint } = require('./fingerprint');
const { ROOT, run, runTogether } = require('./run');

const STAMP = path.join(ROOT, 'node_modules/.haat-installed');

/** Parts of SQLite that Haat does not use. */
const UNUSED = ['FTS3', 'FTS4', 'FTS5', 'GEOPOLY', 'RTREE']
  .map((part) => `-USQLITE_ENABLE_${part}`)
  .join(' ');
/** -O1 takes a third of the time that -O3 takes, and SQLite's own work is up to an eighth slower. */
const QUICK_COMPILE = {
  CFLAGS: process.env.CFLAGS ?? `-O1 ${UNUSED}`,
  CXXFLAGS: process.env.CXXFLAGS ?? '-O1',
};

/** Native modules are compiled for one version of Node's ABI. */
function wanted() {
  return `${fingerprint(['package-lock.json'])} ${process.versions.modules}`;
}

function markInstalled() {
  fs.writeFileSync(STAMP, wanted());
}

function isInstalled() {
  return fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === wanted();
}

/**
 * Installs the packages if need be, and then does the work. SQLite's driver is the one package with an install script.
 * It compiles on one core where its binary cannot be downloaded, so it is left to run beside the work.
 */
async function withPackages(work) {
  if (isInstalled()) return work();
  console.log('Installing packages. The first time takes a few minutes.');
  // Cypress fetches its binary on first use instead, so a firewall cannot stop the shop.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
  await Promise.all([
    runTogether(['npm rebuild better-sqlite3 --loglevel=error 1>&2'], QUICK_COMPILE),
    work(),
  ]);
  markInstalled();
}

module.exports = { isInstalled, markInstalled, withPackages };

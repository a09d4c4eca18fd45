const fs = require('node:fs');
const path = require('node:path');
const { fingerprint } = require('./fingerprint');
const { ROOT, run } = require('./run');

const STAMP = path.join(ROOT, 'node_modules/.haat-installed');

/** Native modules are compiled for one version of Node's ABI. */
function wanted() {
  return `${fingerprint(['package-lock.json'])} ${process.versions.modules}`;
}

function markInstalled() {
  fs.writeFileSync(STAMP, wanted());
}

function installIfStale() {
  if (fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === wanted()) return;
  console.log('Installing packages. The first time takes a few minutes.');
  // Cypress fetches its binary on first use instead, so a firewall cannot stop the shop.
  run('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    CYPRESS_INSTALL_BINARY: '0',
    HAAT_INSTALL_ONLY: '1',
  });
}

module.exports = { installIfStale, markInstalled };

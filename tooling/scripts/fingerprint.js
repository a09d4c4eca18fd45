const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('./run');

const NO_PART_OF_A_BUILD = /^(node_modules|dist|source-maps\.json\.gz|testing|\..*|.*\.test\..*|.*\.md)$/;

function add(hash, name) {
  const file = path.join(ROOT, name);
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (stats?.isFile()) hash.update(`${name}\0`).update(fs.readFileSync(file));
  if (!stats?.isDirectory()) return;
  for (const child of fs.readdirSync(file).sort()) {
    if (!NO_PART_OF_A_BUILD.test(child)) add(hash, `${name}/${child}`);
  }
}

/** A hash of the contents of those files and folders, named from the root. Tests and docs are left out. */
function fingerprint(names) {
  const hash = createHash('sha256');
  for (const name of names) add(hash, name);
  return hash.digest('hex');
}

module.exports = { fingerprint };

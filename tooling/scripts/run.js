// The scripts in this folder run before anything is installed, so they use Node alone.

const { spawnSync } = require('node:child_process');
const path = require('node:path');

const ROOT = path.resolve(__dirname, '../..');

/** Runs a command in the repository's root, and ends this process if it fails. */
function run(command, env = {}) {
  const PATH = [path.join(ROOT, 'node_modules/.bin'), process.env.PATH].join(path.delimiter);
  const { status } = spawnSync(command, {
    cwd: ROOT,
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, PATH, ...env },
  });
  if (status === 0) return;
  console.error(`\`${command}\` failed. Its output above says why.`);
  process.exit(1);
}

module.exports = { ROOT, run };

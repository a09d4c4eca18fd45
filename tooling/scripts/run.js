// The scripts in this folder run before anything is installed, so they use Node alone.

const { spawn, spawnSync } = require('node:child_process');
const { once } = require('node:events');
const path = require('node:path');

const ROOT = path.resolve(__dirname, '../..');

function optionsWith(env) {
  const PATH = [path.join(ROOT, 'node_modules/.bin'), process.env.PATH].join(path.delimiter);
  return { cwd: ROOT, shell: true, stdio: 'inherit', env: { ...process.env, PATH, ...env } };
}

function requireSuccess(command, status) {
  if (status === 0) return;
  console.error(`\`${command}\` failed. Its output above says why.`);
  process.exit(1);
}

/** Runs a command in the repository's root, and ends this process if it fails. */
function run(command, env = {}) {
  requireSuccess(command, spawnSync(command, optionsWith(env)).status);
}

/** The same for several at once. All run to their end. */
async function runTogether(commands, env = {}) {
  const endings = await Promise.all(
    commands.map((command) => once(spawn(command, optionsWith(env)), 'exit')),
  );
  endings.forEach(([status], index) => requireSuccess(commands[index], status));
}

module.exports = { ROOT, run, runTogether };

/** `cypress run`, after fetching Cypress's binary if this is its first use. Arguments pass through. */

import { spawnSync } from 'node:child_process';
import path from 'node:path';

const CYPRESS = path.join(path.dirname(require.resolve('cypress/package.json')), 'bin/cypress');

function cypress(args: string[], quiet = false): number {
  return spawnSync(process.execPath, [CYPRESS, ...args], { stdio: quiet ? 'ignore' : 'inherit' }).status ?? 1;
}

// Drawing through a software GPU, and drawing the command log, would take half of a run's processor time.
process.env.ELECTRON_EXTRA_LAUNCH_ARGS ??= '--disable-gpu';
const ready = cypress(['verify'], true) === 0 || cypress(['install']) === 0;
process.exitCode = ready && cypress(['run', '--no-runner-ui', ...process.argv.slice(2)]) === 0 ? 0 : 1;

/** `cypress run`, after fetching Cypress's binary if this is its first use. Arguments pass through. */

import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { runWatched } from './run-watched';

const CYPRESS = path.join(path.dirname(require.resolve('cypress/package.json')), 'bin/cypress');
/** Cypress prints a line for each test. Its own timeouts run in the browser, so they stop when that hangs. */
const MAX_SILENT_MINUTES = 10;

function succeeds(command: string, stdio: 'ignore' | 'inherit'): boolean {
  return spawnSync(process.execPath, [CYPRESS, command], { stdio }).status === 0;
}

async function passes(): Promise<boolean> {
  // Drawing through a software GPU, and drawing the command log, would take half of a run's processor time.
  process.env.ELECTRON_EXTRA_LAUNCH_ARGS ??= '--disable-gpu';
  if (!succeeds('verify', 'ignore') && !succeeds('install', 'inherit')) return false;

  const args = [CYPRESS, 'run', '--no-runner-ui', ...process.argv.slice(2)];
  const outcome = await runWatched(args, MAX_SILENT_MINUTES * 60_000);
  if (outcome === 'silent') {
    console.error(
      `Cypress printed nothing for ${MAX_SILENT_MINUTES} minutes, so it was stopped. Its browser has probably hung in the last spec above.`,
    );
  }
  return outcome === 0;
}

void passes().then((passed) => (process.exitCode = passed ? 0 : 1));

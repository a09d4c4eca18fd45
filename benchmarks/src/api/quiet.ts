import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

const SAMPLE_MS = 500;
/** Of one core. */
const QUIET_SHARE = 0.15;
const PATIENCE_MS = 120_000;

function busyMs(): number {
  return os.cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
}

/** Waits until the whole machine is nearly idle. */
export async function untilQuiet(): Promise<void> {
  for (let waited = 0; waited < PATIENCE_MS; waited += SAMPLE_MS) {
    const before = busyMs();
    await sleep(SAMPLE_MS);
    if (busyMs() - before < QUIET_SHARE * SAMPLE_MS) return;
  }
  throw new Error(
    'The machine is still busy after two minutes. Stop what else runs on it, and measure again.',
  );
}

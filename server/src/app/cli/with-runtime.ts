import { openRuntime, type Runtime } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import type { Terminal } from './terminal';

/** Opens the shop that the settings name, and closes it however the work ends. */
export async function withRuntime<Result>(
  terminal: Terminal,
  work: (runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  const runtime = await openRuntime(readSettings(terminal.env));
  try {
    return await work(runtime);
  } finally {
    await runtime.db.destroy();
  }
}

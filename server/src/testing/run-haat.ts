import { run } from '../commands/run';
import type { Environment } from '../shop/settings';

/** Runs a `haat` command line in this process. */
export async function runHaat(env: Environment, ...args: string[]) {
  const out: string[] = [];
  const err: string[] = [];
  const code = await run(args, {
    env,
    packageRoot: __dirname,
    print: (line) => out.push(line),
    warn: (line) => err.push(line),
    stopRequested: () => Promise.resolve(),
  });
  return { code, out: out.join('\n'), err: err.join('\n') };
}

import { PassThrough } from 'node:stream';
import { run } from '../app/cli/run';
import type { Environment } from '../platform/runtime/settings';

/** Runs a `haat` command line in this process. */
export async function runHaat(env: Environment, ...args: string[]) {
  const out: string[] = [];
  const err: string[] = [];
  const written: Buffer[] = [];
  const code = await run(args, {
    env,
    packageRoot: __dirname,
    print: (line) => out.push(line),
    warn: (line) => err.push(line),
    output: new PassThrough().on('data', (chunk: Buffer) => written.push(chunk)),
    stopRequested: () => Promise.resolve(),
  });
  return { code, out: out.join('\n') + Buffer.concat(written).toString(), err: err.join('\n') };
}

import type { ChildProcessByStdio } from 'node:child_process';
import type { Readable } from 'node:stream';

/** The address that a starting shop prints. */
export function addressOf(shop: ChildProcessByStdio<null, Readable, null>): Promise<string> {
  return new Promise((resolve, reject) => {
    shop.once('exit', () =>
      reject(new Error(`\`${shop.spawnargs.join(' ')}\` ended before the shop opened.`)),
    );
    shop.stdout.on('data', (chunk: Buffer) => {
      const found = /Haat is open at (\S+)/.exec(chunk.toString())?.[1];
      if (found) resolve(found);
    });
  });
}

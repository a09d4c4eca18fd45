import type { ChildProcess } from 'node:child_process';

/** What `haat serve` and `npm run dev` print once they take requests. */
export const OPENING = /^Haat is open at (http\S+)\s/m;

/** The address that a starting shop prints. If it ends first, the error holds all that it said. */
export function addressOf(shop: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    const said = { stdout: '', stderr: '' };
    let url: string | undefined;
    for (const stream of ['stdout', 'stderr'] as const) {
      shop[stream]?.on('data', (chunk: Buffer) => {
        if (url) return;
        said[stream] += chunk.toString();
        url = OPENING.exec(said.stdout)?.[1];
        if (url) resolve(url);
      });
    }
    shop.once('error', reject);
    shop.once('close', () => reject(new Error(`The shop did not start:\n${said.stdout}${said.stderr}`)));
  });
}

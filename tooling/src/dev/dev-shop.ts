import { spawn } from 'node:child_process';
import path from 'node:path';
import { addressOf, OPENING } from '../opening';

/** Serves the demo shop on a free port until this process ends, and resolves to its address. */
export function startDevShop(root: string): Promise<string> {
  const env = {
    HAAT_DATA_DIR: path.join(root, '.cache/dev-data'),
    HAAT_RATE_LIMIT: 'off',
    HAAT_STAGING: 'on',
    HAAT_LOG: 'error',
    ...process.env,
    HOST: '127.0.0.1',
    PORT: '0',
  };
  const haat = path.join(root, 'server/bin/haat.js');
  const server = spawn(process.execPath, [haat, 'serve', '--demo'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => server.kill());
  // The logins are worth showing. The address is not the one to open.
  server.stdout.on('data', (chunk: Buffer) => process.stdout.write(chunk.toString().replace(OPENING, '')));
  return addressOf(server);
}

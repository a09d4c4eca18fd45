import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { run } from './run';

test('a shop with a mail server and no public address refuses to start, and creates nothing', async () => {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'haat-serve-'));
  const dataDir = path.join(folder, 'data');
  const warned: string[] = [];
  const code = await run(['serve'], {
    env: { HAAT_DATA_DIR: dataDir, PORT: '0', SMTP_URL: 'smtps://haat:secret@mail.invalid' },
    packageRoot: folder,
    print: () => undefined,
    warn: (line) => warned.push(line),
    output: process.stdout,
    stopRequested: () => Promise.resolve(),
  });
  const created = existsSync(dataDir);
  rmSync(folder, { recursive: true });
  expect({ code, created }).toEqual({ code: 1, created: false });
  expect(warned).toEqual([expect.stringMatching(/^Set PUBLIC_URL .*SMTP_URL/)]);
});

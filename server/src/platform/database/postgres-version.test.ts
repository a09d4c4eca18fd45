import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { Pool } from 'pg';
import { openRuntime, openRuntimeToRestore } from '../runtime/runtime';
import { readSettings } from '../runtime/settings';

const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-version-'));
const settings = readSettings({ HAAT_DATA_DIR: dataDir, DATABASE_URL: 'postgres://stand-in.invalid/haat' });
afterAll(() => fs.rmSync(dataDir, { recursive: true }));

/** Stands in for the server, and returns what collects its statements. */
function postgresOf(setting: string) {
  const query = jest.fn(async () => ({ command: 'SELECT', rows: [{ setting }] }));
  const connection = { stream: new PassThrough() };
  jest.spyOn(Pool.prototype, 'connect').mockImplementation(async () => ({ query, release() {}, connection }));
  return query;
}

test.each([
  ['12.18 (Debian 12.18-1.pgdg120+2)', '12.18'],
  ['9.6.24', '9.6.24'],
])('PostgreSQL %s is refused by its version, before the shop is read', async (setting, version) => {
  const query = postgresOf(setting);
  for (const open of [openRuntime, openRuntimeToRestore])
    await expect(open(settings)).rejects.toThrow(`PostgreSQL ${version}, and Haat needs 13 or later`);
  const perOpening = ['set_config', 'server_version'].map((text) => expect.stringContaining(text));
  expect(query.mock.calls.map((call: { text?: string }[]) => call[0].text)).toEqual([
    ...perOpening,
    ...perOpening,
  ]);
});

test.each(['13.0', '18beta1'])('PostgreSQL %s is taken', async (setting) => {
  const query = postgresOf(setting);
  await (await openRuntimeToRestore(settings)).db.destroy();
  expect(query).toHaveBeenLastCalledWith({
    text: expect.stringContaining('pg_tables'),
    values: ['migrations'],
  });
});

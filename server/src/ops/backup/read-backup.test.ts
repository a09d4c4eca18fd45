import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { runHaat } from '../../testing/run-haat';
import { openTradingShop } from '../../testing/trading-shop';
import { readArchive, writeArchive } from './archive';
import type { Entry } from './format';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-backup-'));
const sound = path.join(scratch, 'sound.tgz');
const file = path.join(scratch, 'spoilt.tgz');
const dataDir = path.join(scratch, 'data');

beforeAll(async () => {
  const t = await openTradingShop();
  await runHaat(t.env, 'backup', sound).finally(t.close);
});
beforeEach(() => fs.copyFileSync(sound, file));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

/** Changes the backup and seals it again. */
async function rewrite(change: (entries: Entry[]) => Entry[]) {
  const entries: Entry[] = [];
  for await (const entry of readArchive(file)) entries.push(entry);
  fs.rmSync(file);
  await writeArchive(file, async (add) => {
    for (const entry of change(entries)) await add(entry);
  });
}

const replaceIn = (name: string, from: string, to: string) =>
  rewrite((entries) =>
    entries.map((entry) =>
      entry.name === name
        ? { name, content: Buffer.from(entry.content.toString().replace(from, to)) }
        : entry,
    ),
  );

const editBytes = (edit: (bytes: Buffer) => Buffer) => () =>
  fs.writeFileSync(file, edit(fs.readFileSync(file)));
const editTar = (edit: (tar: string) => string) =>
  editBytes((bytes) => gzipSync(Buffer.from(edit(gunzipSync(bytes).toString('latin1')), 'latin1')));
const adding = (name: string) => () =>
  rewrite((entries) => [...entries, { name, content: Buffer.from('x') }]);

test.each<[string, () => unknown, string]>([
  ['is missing', () => fs.rmSync(file), 'cannot read'],
  ['is empty', editBytes(() => Buffer.alloc(0)), 'damaged'],
  ['is not an archive', editBytes(() => Buffer.from('hello there')), 'damaged'],
  ['is cut in half', editBytes((bytes) => bytes.subarray(0, bytes.length >> 1)), 'damaged'],
  ['lacks its last byte', editBytes((bytes) => bytes.subarray(0, -1)), 'damaged'],
  [
    'has a changed byte',
    editBytes((bytes) => Buffer.from(bytes.map((byte, at) => (at === 900 ? ~byte : byte)))),
    'damaged',
  ],
  [
    'was edited and packed again',
    editTar((tar) => tar.replace('Madurai', 'Mathura')),
    'does not match its hash',
  ],
  ['lacks its last entry', editTar((tar) => tar.slice(0, tar.lastIndexOf('SHA256'))), 'its end is missing'],
  ['has a newer format', () => replaceIn('manifest.json', '"version":1', '"version":2'), 'newer Haat'],
  [
    'has a newer migration',
    () => replaceIn('manifest.json', '"001-shop"', '"001-shop","999-x"'),
    'newer Haat',
  ],
  [
    'has other columns',
    () => replaceIn('manifest.json', '"username"', '"name"'),
    'not those of its migrations',
  ],
  ['has a path that leaves its folder', adding('files/media/../../escaped'), 'does not belong'],
  ['has an absolute path', adding('/escaped'), 'does not belong'],
  ['names the database as a file', adding('files/haat.sqlite'), 'does not belong'],
  ['brings logins', adding('tables/sessions/1.jsonl'), 'does not belong'],
])('restore refuses a file that %s, before it touches anything', async (_case, spoil, words) => {
  await spoil();
  expect(await runHaat({ HAAT_DATA_DIR: dataDir }, 'restore', file)).toMatchObject({
    code: 1,
    err: expect.stringContaining(words),
  });
  expect(fs.existsSync(dataDir)).toBe(false);
});

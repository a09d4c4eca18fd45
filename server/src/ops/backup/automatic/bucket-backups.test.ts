import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { FileStore } from '../../../platform/files/file-store';
import { folderStore } from '../../../platform/files/folder-store';
import { bucketBackups } from './bucket-backups';

// A folder stands in for the bucket. The system tests drive a real store.

const [FIRST, SECOND] = ['haat-2026-01-01-030000.tgz', 'haat-2026-01-02-030000.tgz'];
const CONTENT = randomBytes(9_000_000);

let scratch: string;
let file: string;
let bucket: FileStore;

beforeEach(() => {
  scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-bucket-'));
  file = path.join(scratch, 'draft');
  fs.writeFileSync(file, CONTENT);
  bucket = folderStore(path.join(scratch, 'bucket'));
});
afterEach(() => fs.rmSync(scratch, { recursive: true }));

const store = (files = bucket) => bucketBackups(files, path.join(scratch, 'local'));
const stored = () => fs.readdirSync(path.join(scratch, 'bucket/backups')).sort();
const download = (name: string) => store().withFile(name, (local) => fs.promises.readFile(local));

test('a backup comes back whole from its pieces, and leaves none when it is removed', async () => {
  await store().add(FIRST, file);
  expect(stored()).toEqual([`${FIRST}.000001`, `${FIRST}.000002`, `${FIRST}.000003`, 'index.json']);
  expect(await store().list()).toEqual([{ name: FIRST, bytes: 9_000_000 }]);
  expect((await download(FIRST)).equals(CONTENT)).toBe(true);
  expect(fs.readdirSync(path.join(scratch, 'local'))).toEqual([]);
  await store().remove(FIRST);
  expect([stored(), await store().list()]).toEqual([['index.json'], []]);
});

test('one that the store damages is not listed, and the next one clears it away', async () => {
  const write = (key: string, content: Buffer) =>
    bucket.write(key, key.endsWith('2') ? content.subarray(1) : content);
  await expect(store({ ...bucket, write }).add(FIRST, file)).rejects.toThrow('did not keep');
  expect(await store().list()).toEqual([]);
  await store().add(SECOND, file);
  expect(stored().filter((key) => !key.startsWith(SECOND))).toEqual(['index.json']);
});

test('a lost piece is named', async () => {
  await store().add(FIRST, file);
  await bucket.remove(`backups/${FIRST}.000002`);
  await expect(download(FIRST)).rejects.toThrow(`has lost backups/${FIRST}.000002`);
});

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sql } from 'kysely';
import { MIGRATIONS } from '../../platform/database/migrate';
import { openRuntime, openRuntimeToRead } from '../../platform/runtime/runtime';
import { readSettings, type Environment } from '../../platform/runtime/settings';
import { runHaat } from '../../testing/run-haat';
import { newTestDatabase, type TestDatabase } from '../../testing/test-database';
import { openTradingShop, type TradingShop } from '../../testing/trading-shop';
import { readArchive } from './archive';
import { writeBackup } from './write-backup';

let t: TradingShop;
let scratch: string;
let file: string;
let database: TestDatabase;
let empty: { HAAT_DATA_DIR: string; DATABASE_URL?: string };

beforeEach(async () => {
  t = await openTradingShop();
  scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-backup-'));
  file = path.join(scratch, 'shop.tgz');
  database = await newTestDatabase();
  empty = { HAAT_DATA_DIR: path.join(scratch, 'data'), DATABASE_URL: database.url };
  expect(await runHaat(t.env, 'backup', file)).toMatchObject({
    code: 0,
    err: expect.stringContaining('Backing up'),
  });
});

afterEach(async () => {
  delete laterMigrations['999-later'];
  await t.close();
  await database.drop();
  fs.rmSync(scratch, { recursive: true, force: true });
});

const laterMigrations = MIGRATIONS as Record<string, unknown>;
const refusal = (words: string) => ({ code: 1, err: expect.stringContaining(words) });

async function rowsOf(env: Environment, table: string) {
  const { db } = await openRuntimeToRead(readSettings(env));
  return (await sql`select * from ${sql.id(table)} order by 1, 2`.execute(db).finally(() => db.destroy()))
    .rows;
}

describe('a backup', () => {
  test('restores the same rows and files, without the logins', async () => {
    expect(await runHaat(empty, 'restore', file)).toMatchObject({
      code: 0,
      out: expect.stringContaining('10 files'),
    });
    for (const table of ['users', 'products', 'orders', 'order_lines', 'stock_ledger', 'bundles']) {
      expect(await rowsOf(empty, table)).toEqual(await rowsOf(t.env, table));
    }
    expect(await rowsOf(empty, 'sessions')).toEqual([]);
    expect(fs.readFileSync(path.join(empty.HAAT_DATA_DIR, t.pictureKey), 'utf8')).toBe('a picture');
    expect(await runHaat(empty, 'check')).toMatchObject({ code: 0 });
  });

  test('replaces an earlier one, for its owner alone, and leaves no draft', async () => {
    fs.chmodSync(file, 0o644);
    expect(await runHaat(t.env, 'backup', file)).toMatchObject({ code: 0 });
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
    expect(fs.readdirSync(scratch)).toEqual(['shop.tgz']);
  });

  test('never overwrites another kind of file', async () => {
    fs.writeFileSync(file, 'accounts');
    expect(await runHaat(t.env, 'backup', file)).toMatchObject(refusal('is not a backup'));
    expect(fs.readFileSync(file, 'utf8')).toBe('accounts');
  });

  test('says why it cannot be written', async () => {
    expect(await runHaat(t.env, 'backup', path.join(scratch, 'no/such.tgz'))).toMatchObject(
      refusal('ENOENT'),
    );
  });

  test('that fails leaves the earlier one', async () => {
    const before = fs.readFileSync(file);
    const files = { ...t.runtime.files, read: () => Promise.reject(new Error('disk fault')) };
    await expect(writeBackup({ ...t.runtime, files }, file, () => undefined)).rejects.toThrow('disk fault');
    expect(fs.readFileSync(file).equals(before)).toBe(true);
    expect(fs.readdirSync(scratch)).toEqual(['shop.tgz']);
  });

  test("that finds none of the shop's files is refused, and leaves the earlier one", async () => {
    const before = fs.readFileSync(file);
    const files = { ...t.runtime.files, read: () => Promise.resolve(null) };
    await expect(writeBackup({ ...t.runtime, files }, file, () => undefined)).rejects.toThrow(
      'check HAAT_DATA_DIR and S3_URL',
    );
    expect(fs.readFileSync(file).equals(before)).toBe(true);
  });

  test.each(['picture', 'release file'])(
    'that lacks a %s fails, names it, and keeps the rest',
    async (kind) => {
      const key = kind === 'picture' ? t.pictureKey : 'bundles/shell/live.js';
      await t.runtime.files.remove(key);
      fs.rmSync(file);
      expect(await runHaat(t.env, 'backup', file)).toMatchObject({ ...refusal(`has lost ${key}`), out: '' });
      expect((await runHaat(empty, 'restore', file)).out).toContain('9 files');
    },
  );

  test('that lacks a file leaves the earlier one, which may have its only copy', async () => {
    const before = fs.readFileSync(file);
    await t.runtime.files.remove(t.pictureKey);
    expect(await runHaat(t.env, 'backup', file)).toMatchObject(refusal(`${file}.incomplete`));
    expect(fs.readFileSync(file).equals(before)).toBe(true);
    expect(fs.readdirSync(scratch).sort()).toEqual(['shop.tgz', 'shop.tgz.incomplete']);
  });

  async function showBy(image_url: string) {
    for (const table of ['products', 'order_lines'] as const)
      await t.db.updateTable(table).set({ image_url }).execute();
  }

  test.each([
    ['https://shop.example/media/HASH.webp', 1],
    ['https://shop.example/media/480/HASH.avif?v=2', 1],
    ['http://127.0.0.1:3000/media/HASH.webp', 1],
    ['https://another.example/media/HASH.webp', 0],
  ])('holds a picture that is shown as %s, and exits %i once the shop has none', async (link, code) => {
    const env = { ...t.env, PUBLIC_URL: 'https://shop.example' };
    await showBy(link.replace('HASH', path.basename(t.pictureKey, '.webp')));
    expect((await runHaat(env, 'backup', file)).out).toContain('10 files');
    await t.runtime.files.remove(t.pictureKey);
    expect(await runHaat(env, 'backup', file)).toMatchObject({ code });
    expect(await runHaat(env, 'check')).toMatchObject({ code });
  });

  test('starts again when a release is pruned under it', async () => {
    const read = async (key: string) => {
      if (key.includes('old.js')) {
        await t.db.deleteFrom('releases').where('id', '=', 'old').execute();
        await t.runtime.files.remove(key);
      }
      return t.runtime.files.read(key);
    };
    const outcome = await writeBackup(
      { ...t.runtime, files: { ...t.runtime.files, read } },
      file,
      () => undefined,
    );
    expect(outcome).toMatchObject({ files: 7, missing: [] });
  });

  test('takes in a later table, however large and whatever it holds', async () => {
    laterMigrations['999-later'] = () => [
      sql`create table a_notes (id integer primary key, user_id text references users (id), note text, data bytea)`,
      sql`insert into a_notes (id) values (0)`,
    ];
    await (await openRuntime(readSettings(t.env))).db.destroy();
    for (const id of [1, 2, 3]) {
      const note = `"न"\n`.repeat(150_000);
      await sql`insert into a_notes values (${id}, ${t.owner._id}, ${note}, ${Buffer.from([0, 255, id])})`.execute(
        t.db,
      );
    }
    await runHaat(t.env, 'backup', file);
    const names: string[] = [];
    for await (const { name } of readArchive(file)) names.push(name);
    expect(names).toContain('tables/a_notes/2.jsonl');
    expect(await runHaat(empty, 'restore', file)).toMatchObject({ code: 0 });
    expect(await rowsOf(empty, 'a_notes')).toEqual(await rowsOf(t.env, 'a_notes'));
  });
});

describe('restore', () => {
  test("puts an older Haat's backup through the later migrations", async () => {
    laterMigrations['999-later'] = () => [
      sql`alter table products rename column title to name`,
      sql`update products set name = name || '!'`,
    ];
    expect(await runHaat(t.env, 'restore', file, '--replace')).toMatchObject({ code: 0 });
    expect(await rowsOf(t.env, 'products')).toMatchObject([{ name: `${t.product.title}!` }]);
    expect(await runHaat(t.env, 'check')).toMatchObject({ code: 0 });
  });

  test('replaces a shop that has data only when told to, and then ends every login', async () => {
    await t.buy(1);
    expect(await runHaat(t.env, 'restore', file)).toMatchObject(refusal('add --replace'));
    expect(await rowsOf(t.env, 'orders')).toHaveLength(3);
    expect(await runHaat(t.env, 'restore', file, '--replace')).toMatchObject({ code: 0 });
    expect(await rowsOf(t.env, 'orders')).toHaveLength(2);
    expect(await t.call(t.buyer, 'GET', '/api/users/me')).toMatchObject({ status: 401 });
  });

  test("leaves another program's table alone", async () => {
    await sql`create table theirs (a integer, b integer)`.execute(t.db);
    await sql`insert into theirs values (1, 2)`.execute(t.db);
    expect(await runHaat(t.env, 'restore', file, '--replace')).toMatchObject({ code: 0 });
    expect(await rowsOf(t.env, 'theirs')).toEqual([{ a: 1, b: 2 }]);
  });

  test('that fails at its last step leaves rows, logins and files as they were', async () => {
    await t.buy(1);
    await t.runtime.files.remove(t.pictureKey);
    await t.runtime.files.write('bundles/shell/live.js', Buffer.from('changed'));
    laterMigrations['999-later'] = () => [sql`select * from no_such_table`];
    expect(await runHaat(t.env, 'restore', file, '--replace')).toMatchObject(refusal('The restore failed'));
    expect((await t.call(t.buyer, 'GET', '/api/orders/me')).data).toHaveLength(3);
    expect(await t.runtime.files.read(t.pictureKey)).toBeNull();
    expect(String(await t.runtime.files.read('bundles/shell/live.js'))).toBe('changed');
  });

  test("refuses a newer Haat's database untouched, as do the other commands", async () => {
    await t.db.insertInto('migrations').values({ name: '999-future', applied_at: 1 }).execute();
    await t.buy(1);
    for (const args of [
      ['restore', file, '--replace'],
      ['backup', file],
      ['check'],
      ['export', 'products'],
    ]) {
      expect(await runHaat(t.env, ...args)).toMatchObject(refusal('database belongs to a newer Haat'));
    }
    expect(await rowsOf(t.env, 'orders')).toHaveLength(3);
  });
});

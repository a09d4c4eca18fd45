import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { ADDRESS, testShop } from '../../testing/test-shop';

const t = testShop({ DATABASE_URL: undefined, HAAT_LOG: 'off' });
let rival: Sqlite.Database;

const save = () => t.call(t.owner, 'POST', '/api/addresses/new', ADDRESS);

beforeEach(() => {
  rival = new Sqlite(path.join(t.runtime.settings.dataDir, 'haat.sqlite')).exec('begin immediate');
});

afterEach(() => {
  jest.restoreAllMocks();
  rival.close();
});

test('a write waits for another writer, while reads go on', async () => {
  const saving = save();
  await pause(50);
  expect((await t.call(null, 'GET', '/api/categories')).status).toBe(200);
  rival.exec('commit');
  expect((await saving).status).toBe(200);
});

test('writes that wait past their patience get 503, and later ones work', async () => {
  let now = Date.now();
  jest.spyOn(Date, 'now').mockImplementation(() => (now += 500));
  expect(await Promise.all([save(), save(), save()])).toMatchObject(Array(3).fill({ status: 503 }));
  rival.exec('commit');
  expect((await save()).status).toBe(200);
});

test('rows keep their names after another process has changed the table', async () => {
  rival.exec("create table pairs (a, b); insert into pairs values ('A', 'B'); commit");
  const read = async () => [
    ...(await sql`select * from pairs`.execute(t.db)).rows,
    ...(await sql`select b from pairs`.execute(t.db)).rows,
  ];
  expect(await read()).toEqual([{ a: 'A', b: 'B' }, { b: 'B' }]);
  rival.exec("alter table pairs drop column a; alter table pairs add column c default 'C'");
  expect(await read()).toEqual([{ b: 'B', c: 'C' }, { b: 'B' }]);
});

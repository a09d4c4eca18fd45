import { execFile } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { Client } from 'pg';
import { newBucketFolder, service } from '../testing/services';
import { shopApi, type Account } from '../testing/shop-api';
import { HAAT, startShop, type RunningShop } from '../testing/shop-process';

const execute = promisify(execFile);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-backups-'));
const shops: RunningShop[] = [];
const inScratch = (name: string) => path.join(scratch, name);

/** An empty database and an empty folder of the bucket. Both end with the services. */
async function postgresAndS3() {
  const name = `backup_${randomBytes(6).toString('hex')}`;
  const url = new URL(service('TEST_DATABASE_URL'));
  const client = new Client({ connectionString: url.href });
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  url.pathname = name;
  return {
    HAAT_DATA_DIR: inScratch(name),
    DATABASE_URL: url.href,
    ...newBucketFolder(name),
  };
}

/** Rejects, with the command's standard error, unless it exits 0. */
async function haat(env: NodeJS.ProcessEnv, ...args: string[]) {
  return (await execute(process.execPath, [HAAT, ...args], { env })).stdout.trim();
}

async function serve(env: Record<string, string> = {}) {
  const shop = await startShop({ env });
  shops.push(shop);
  return shop;
}

function filesIn(folder: string, ...parts: string[]) {
  const names = parts.flatMap((part) =>
    fs
      .readdirSync(path.join(folder, part), { recursive: true, encoding: 'utf8' })
      .map((name) => path.join(part, name)),
  );
  const hashOf = (name: string) =>
    createHash('sha256')
      .update(fs.readFileSync(path.join(folder, name)))
      .digest('hex');
  return Object.fromEntries(
    names.filter((name) => fs.statSync(path.join(folder, name)).isFile()).map((name) => [name, hashOf(name)]),
  );
}

/** Read by the system's own tar. */
async function contentsOf(file: string) {
  const folder = fs.mkdtempSync(inScratch('unpacked-'));
  await execute('tar', ['-xzf', file, '-C', folder]);
  const rowsOf = (name: string) => fs.readFileSync(path.join(folder, name), 'utf8').trimEnd().split('\n');
  // The databases may sort text keys differently.
  const rows = Object.keys(filesIn(folder, 'tables')).flatMap((name) =>
    rowsOf(name).map((row) => `${path.dirname(name)} ${row}`),
  );
  return { rows: rows.sort(), files: filesIn(path.join(folder, 'files'), 'media', 'bundles') };
}

let first: RunningShop;
let product: Product;
let buyer: Account;

const order = (shop: RunningShop, as: Account) =>
  shopApi(shop).call<Order>(as, 'POST', '/api/orders/place', {
    products: [{ product: product._id, count: 1 }],
  });

/** Answers the orders that were acknowledged before the backup began. */
async function backUpUnderLoad(shop: RunningShop, file: string) {
  const account = await shopApi(shop).logIn(buyer);
  const placed = [(await order(shop, account))._id];
  const before = [...placed];
  let done = false;
  const keepOrdering = async () => {
    while (!done && placed.length < 5_000) placed.push((await order(shop, account))._id);
  };
  await Promise.all([
    haat(shop.env, 'backup', file).finally(() => (done = true)),
    keepOrdering(),
    keepOrdering(),
  ]);
  expect(placed.length).toBeGreaterThan(3);
  return before;
}

async function expectToTradeOn(env: Record<string, string>, earlierOrders: string[]) {
  expect(await haat(env, 'check')).toBe('The shop is sound.');
  const shop = await serve(env);
  const api = shopApi(shop);
  await expect(api.call(buyer, 'GET', '/api/users/me')).rejects.toThrow('401');
  const account = await api.logIn(buyer);
  const placed = await order(shop, account);
  const ids = (await api.call<Order[]>(account, 'GET', '/api/orders/me')).map(({ _id }) => _id);
  expect(ids[0]).toBe(placed._id);
  expect(ids).toEqual(expect.arrayContaining(earlierOrders));
  const picture = await fetch(shop.url + product.imageUrl);
  expect(Buffer.from(await picture.arrayBuffer())).toEqual(
    fs.readFileSync(path.join(first.dataDir, product.imageUrl)),
  );
  return shop;
}

beforeAll(async () => {
  first = await serve();
  product = await shopApi(first).makeProduct({ title: 'केतली "Kettle" \\ 100%', quantity: 20_000 });
  buyer = await shopApi(first).makeShopper();
  await order(first, buyer);
});

afterAll(async () => {
  await Promise.all(shops.map((shop) => shop.stop()));
  fs.rmSync(scratch, { recursive: true, force: true });
});

test('a round trip through PostgreSQL and S3 returns the same data and pictures', async () => {
  const middle = await postgresAndS3();
  const last = { HAAT_DATA_DIR: inScratch('returned') };
  await haat(first.env, 'backup', inScratch('1.tgz'));
  await haat(middle, 'restore', inScratch('1.tgz'));
  await haat(middle, 'backup', inScratch('2.tgz'));
  await haat(last, 'restore', inScratch('2.tgz'));
  await haat(last, 'backup', inScratch('3.tgz'));

  const sent = await contentsOf(inScratch('1.tgz'));
  expect(sent.rows.join()).toContain('केतली');
  const returned = await contentsOf(inScratch('3.tgz'));
  // A restore drops the queued mail, and has the next document numbers confirmed.
  const kept = (rows: string[]) => rows.filter((row) => !/^tables.(outbox|unconfirmed_series) /.test(row));
  expect(kept(returned.rows)).toEqual(kept(sent.rows));
  expect(returned.files).toEqual(sent.files);
  // A picture's smaller copies are not backed up.
  const originals = (folder: string) =>
    Object.entries(filesIn(folder, 'media', 'bundles')).filter(([name]) => !/^media\/\d+\//.test(name));
  expect(originals(last.HAAT_DATA_DIR).sort()).toEqual(originals(first.dataDir).sort());
  expect(fs.readdirSync(middle.HAAT_DATA_DIR)).toEqual([]);
});

test('a backup taken under load, on either database, is sound and trades on in the other', async () => {
  const onSqlite = await backUpUnderLoad(first, inScratch('busy-sqlite.tgz'));
  const services = await postgresAndS3();
  await haat(services, 'restore', inScratch('busy-sqlite.tgz'));
  const second = await expectToTradeOn(services, onSqlite);

  const onPostgres = await backUpUnderLoad(second, inScratch('busy-postgres.tgz'));
  const folder = { HAAT_DATA_DIR: inScratch('from-postgres') };
  await haat(folder, 'restore', inScratch('busy-postgres.tgz'));
  await expectToTradeOn(folder, [...onSqlite, ...onPostgres]);
});

test('a wrong S3 key stops the start with one sentence', async () => {
  const env = { ...(await postgresAndS3()), PORT: '0', S3_SECRET_ACCESS_KEY: 'wrong' };
  await expect(execute(process.execPath, [HAAT, 'serve'], { env, timeout: 30_000 })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(
      /^Haat cannot use the file store \(it answered 403 SignatureDoesNotMatch\)[^\n]+\.\n$/,
    ),
  });
});

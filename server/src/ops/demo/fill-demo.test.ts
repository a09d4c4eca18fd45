import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { addressInputSchema } from '@haat/shared-contracts/addresses/inputs';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { plainProductSchema } from '@haat/shared-contracts/catalog/product-inputs';
import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { run } from '../../app/cli/run';
import { productsOf } from '../../catalog/products/products';
import { findAddress } from '../../core/addresses/addresses';
import { readPicture } from '../../core/media/pictures';
import { logIn } from '../../core/users/accounts';
import { hashPassword } from '../../core/users/passwords';
import { openRuntime } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import { newTestDatabase } from '../../testing/test-database';
import { checkShop } from '../check/check-shop';
import { BANNER, PICTURE_FOLDER, pictureFile, PICTURES, SUB_CATEGORIES } from './goods/sub-categories';

const cleanUps: (() => Promise<unknown>)[] = [];

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/** A shop that was never started. In its package, each picture holds its own name. */
async function newInstallation(pictures = PICTURES) {
  const root = await mkdtemp(path.join(os.tmpdir(), 'haat-demo-'));
  const database = await newTestDatabase();
  cleanUps.push(() => rm(root, { recursive: true, force: true }), database.drop);
  await mkdir(path.join(root, PICTURE_FOLDER), { recursive: true });
  const addPicture = (name: string) => writeFile(path.join(root, PICTURE_FOLDER, pictureFile(name)), name);
  await Promise.all([...pictures, BANNER].map(addPicture));

  const dataDir = path.join(root, 'data');
  const env = { HAAT_DATA_DIR: dataDir, DATABASE_URL: database.url, PORT: '0', HAAT_LOG: 'error' };
  const runtime = await openRuntime(readSettings(env));
  cleanUps.push(() => runtime.db.destroy());

  /** Starts the server and stops it at once. */
  async function serve(...args: string[]) {
    const lines: string[] = [];
    const print = (line: string) => lines.push(line);
    const terminal = {
      env,
      packageRoot: root,
      print,
      warn: print,
      output: process.stdout,
      stopRequested: () => Promise.resolve(),
    };
    const code = await run(['serve', ...args], terminal);
    const text = lines.join('\n');
    const logins = [...text.matchAll(/(\S+@haat\.example) {2,}(\S+)$/gm)];
    return { code, text, logins: logins.map(([, email = '', password = '']) => ({ email, password })) };
  }

  async function products(by: 'seq' | 'sold' = 'seq'): Promise<Product[]> {
    return productsOf(
      runtime.db,
      await runtime.db.selectFrom('products').select('id').orderBy(by, 'desc').execute(),
    );
  }

  return { runtime, serve, products, addPicture, loginsFile: path.join(dataDir, 'demo-logins.json') };
}

function tally(names: string[]) {
  return Object.fromEntries(names.map((name) => [name, names.filter((other) => other === name).length]));
}

describe('a new demo shop', () => {
  let demo: Awaited<ReturnType<typeof newInstallation>>;
  let firstStart: Awaited<ReturnType<typeof demo.serve>>;

  beforeAll(async () => {
    demo = await newInstallation();
    firstStart = await demo.serve('--demo');
  });

  test('has 32 goods in each category, and twelve sub-categories', async () => {
    const products = await demo.products();
    expect(tally(products.map(({ categoryObj }) => categoryObj.name))).toEqual({
      Fashion: 32,
      Electronics: 32,
      Household: 32,
    });
    expect(new Set(products.map(({ subCategoryObj }) => subCategoryObj._id)).size).toBe(12);
    expect(new Set(products.map(({ title }) => title)).size).toBe(96);
  });

  test('opens its listing with one good from each sub-category', async () => {
    const newest = (await demo.products()).slice(0, 12);
    expect(new Set(newest.map(({ subCategoryObj }) => subCategoryObj._id)).size).toBe(12);
  });

  test('shows each good with its own picture', async () => {
    const shown: Record<string, string | undefined> = {};
    for (const { title, imageUrl } of await demo.products()) {
      shown[title] = (await readPicture(demo.runtime.files, imageUrl))?.toString();
    }
    const goods = Object.values(SUB_CATEGORIES).flatMap((subCategories) =>
      subCategories.flatMap((subCategory) => subCategory.goods),
    );
    expect(shown).toEqual(Object.fromEntries(goods.map(([title, , , picture]) => [title, picture])));
    expect(new Set(Object.values(shown)).size).toBe(96);
  });

  test('has only goods that the product form accepts, each described in at most two sentences', async () => {
    for (const product of await demo.products()) {
      const ids = { categoryId: product.categoryObj._id, subCategoryId: product.subCategoryObj._id };
      await expect(plainProductSchema.validate({ ...product, ...ids })).resolves.toBeDefined();
      expect(product.description).not.toMatch(/\. .*\. /);
    }
  });

  test('has goods that are sold out, and goods that are nearly so', async () => {
    const stocks = (await demo.products()).map(({ quantity }) => quantity);
    expect(stocks.filter((stock) => stock < 5).sort()).toEqual([0, 0, 2, 3, 4]);
  });

  test('has sizes and colours in Fashion only, with a sold-out choice and a low one', async () => {
    const varied = (await demo.products()).filter(({ variants }) => variants.length > 1);
    expect(tally(varied.map(({ categoryObj }) => categoryObj.name))).toEqual({ Fashion: 19 });
    const shirt = varied.find(({ title }) => title === 'Pique Cotton T-Shirt');
    expect(shirt?.options.map(({ name }) => name)).toEqual(['Colour', 'Size']);
    expect(shirt?.images).toHaveLength(3);
    expect(shirt?.variants.map(({ quantity }) => quantity)).toEqual(expect.arrayContaining([0, 3]));
  });

  test('has two goods of each category among its six best sellers', async () => {
    const best = (await demo.products('sold')).filter(({ sold }) => sold > 1);
    expect(tally(best.map(({ categoryObj }) => categoryObj.name))).toEqual({
      Fashion: 2,
      Electronics: 2,
      Household: 2,
    });
  });

  test('has orders in every status, and books that add up', async () => {
    const orders = await demo.runtime.db.selectFrom('orders').select('status').execute();
    expect(new Set(orders.map(({ status }) => status))).toEqual(new Set(ORDER_STATUSES));
    expect(await checkShop(demo.runtime)).toEqual([]);
  });

  test('prints a working login for each role, and gives the shopper an address', async () => {
    const users = [];
    for (const login of firstStart.logins) users.push((await logIn(demo.runtime, login)).user);
    expect(users).toMatchObject([
      { username: 'Demo Shopper', isAdmin: false, isSuperAdmin: false },
      { username: 'Demo Admin', isAdmin: true, isSuperAdmin: false },
      { username: 'Demo Super Admin', isAdmin: true, isSuperAdmin: true },
    ]);
    const address = await findAddress(demo.runtime.db, users[0]?._id ?? '');
    await expect(addressInputSchema.validate(address)).resolves.toMatchObject({ city: 'Bengaluru' });
  });

  test('keeps the passwords in a file that only its owner can read', async () => {
    expect((await stat(demo.loginsFile)).mode & 0o777).toBe(0o600);
  });

  test.each([[['--demo']], [[]]])(
    'adds nothing and prints the same logins when started again with %j',
    async (args) => {
      const before = await demo.products();
      expect((await demo.serve(...args)).logins).toEqual(firstStart.logins);
      expect(await demo.products()).toEqual(before);
    },
  );

  test('shares no password with another demo shop', async () => {
    const other = await (await newInstallation()).serve('--demo');
    expect(new Set([...firstStart.logins, ...other.logins].map(({ password }) => password)).size).toBe(6);
  });
});

test('leaves out a login whose password has changed', async () => {
  const { serve, runtime } = await newInstallation();
  const { logins } = await serve('--demo');
  const shopper = runtime.db.updateTable('users').where('is_admin', '=', 0);
  await shopper.set({ password_hash: await hashPassword('An0ther!pass') }).execute();
  expect((await serve()).logins).toEqual(logins.slice(1));
});

test('says how to get in when the file of passwords is damaged or gone', async () => {
  const { serve, loginsFile } = await newInstallation();
  await serve('--demo');
  const advice = { code: 0, logins: [], text: expect.stringContaining('haat admin create') };
  for (const damaged of ['[{"role":', '{}', '[null]']) {
    await writeFile(loginsFile, damaged);
    expect(await serve('--demo')).toEqual(advice);
  }
  await rm(loginsFile);
  expect(await serve('--demo')).toEqual(advice);
});

test('leaves a real shop alone, and says so only when a demo is asked for', async () => {
  const { serve, products, loginsFile } = await newInstallation();
  expect((await serve()).text).not.toMatch(/--demo|demo shop/);
  expect(await serve('--demo')).toEqual({
    code: 0,
    logins: [],
    text: expect.stringContaining('--demo added nothing'),
  });
  expect(await products()).toEqual([]);
  await expect(stat(loginsFile)).rejects.toMatchObject({ code: 'ENOENT' });
});

test('the package has every picture of the demo, and no other', async () => {
  const files = await readdir(path.join(__dirname, '../../../..', PICTURE_FOLDER));
  expect(files.sort()).toEqual([...[...PICTURES, BANNER].map(pictureFile), 'LICENSE.txt'].sort());
});

test('founds nothing while a picture is missing, and the whole demo once it is there', async () => {
  const { serve, products, addPicture } = await newInstallation(PICTURES.filter((name) => name !== 'teapot'));
  expect(await serve('--demo')).toMatchObject({
    code: 1,
    text: "The demo's picture of teapot is missing from server/demo-pictures.",
  });
  await addPicture('teapot');
  expect((await serve('--demo')).logins).toHaveLength(3);
  expect(await products()).toHaveLength(96);
});

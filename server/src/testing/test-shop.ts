import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { STAFF_ROLES, type StaffRole } from '@haat/shared-contracts/api/access';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { User } from '@haat/shared-contracts/users/user';
import type { ProductInput } from '@haat/shared-contracts/catalog/product-inputs';
import type { InjectOptions } from 'fastify';
import { createApp } from '../app/create-app';
import { initializeShop } from '../ops/setup/initialize-shop';
import { readSettings, type Environment } from '../platform/runtime/settings';
import { openRuntime } from '../platform/runtime/runtime';
import { hashPassword } from '../core/users/passwords';
import { startSession } from '../core/users/sessions';
import { insertUser } from '../core/users/users';
import { newTestDatabase } from './test-database';

export const PASSWORD = 'Str0ng!pass';

export const ADDRESS = {
  name: 'Test Recipient',
  mobile: '9876543210',
  flat: '4B',
  landmark: 'By the tank',
  street: 'Temple Street',
  city: 'Madurai',
  state: 'Tamil Nadu',
  country: 'India',
  pinCode: '625001',
};

export type Role = 'shopper' | 'admin' | 'superAdmin' | StaffRole;

export interface Person extends User {
  token: string;
}

export type TestShop = Awaited<ReturnType<typeof openTestShop>>;

const passwordHash = hashPassword(PASSWORD);

/** The real app on a real, new database, with no listener. The caller ends with `close`. */
export async function openTestShop(settings: Environment = {}) {
  const dataDir = await mkdtemp(path.join(os.tmpdir(), 'haat-test-'));
  const database = await newTestDatabase();
  const env = {
    HAAT_DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    HAAT_RATE_LIMIT: 'off',
    HAAT_LOG: 'error',
    ...settings,
  };
  const runtime = await openRuntime(readSettings(env));
  await initializeShop(runtime);
  const app = await createApp(runtime);

  /** Resolves to the reply's JSON, with its `status` beside it. */
  async function call(
    as: { token: string } | null,
    method: InjectOptions['method'],
    url: string,
    body?: unknown,
    headers = {},
  ) {
    const token = as ? { 'x-auth-token': as.token } : {};
    const json = body === undefined ? {} : { 'content-type': 'application/json' };
    const reply = await app.inject({
      method,
      url,
      payload: JSON.stringify(body),
      headers: { ...token, ...json, ...headers },
    });
    return { status: reply.statusCode, ...reply.json() };
  }

  /** Logged in, with an address. Made in the database, which spares each test two password hashes. */
  async function makePerson(role: Role = 'shopper'): Promise<Person> {
    const tag = randomBytes(4).toString('hex');
    const roles = {
      isAdmin: role === 'admin',
      isSuperAdmin: role === 'superAdmin',
      staffRole: STAFF_ROLES.find((each) => each === role),
    };
    const fields = { username: `Test ${tag}`, email: `${tag}@example.in`, passwordHash: await passwordHash };
    const user = (await insertUser(runtime.db, { ...fields, ...roles })) as User;
    const person = { ...user, token: await startSession(runtime.db, user._id) };
    await call(person, 'POST', '/api/addresses/new', ADDRESS);
    return person;
  }

  const owner = await makePerson('superAdmin');
  const firstCategory = async () => (await call(null, 'GET', '/api/categories')).data[0];
  const categoryId: string = (await firstCategory())._id;
  await call(owner, 'POST', `/api/categories/${categoryId}`, { name: 'Shelf', description: 'For tests' });
  const subCategoryId: string = (await firstCategory()).subCategories[0]._id;

  function productInput(fields: Partial<ProductInput> = {}): ProductInput {
    const texts = {
      title: 'Kettle',
      description: 'It boils.',
      brand: 'Testware',
      imageUrl: 'https://pictures.example/kettle.png',
    };
    return { ...texts, price: 799, quantity: 10, categoryId, subCategoryId, ...fields };
  }

  async function makeProduct(fields: Partial<ProductInput> = {}): Promise<Product> {
    const { status, msg, data } = await call(owner, 'POST', '/api/products', productInput(fields));
    if (status >= 400) throw new Error(msg);
    return data;
  }

  async function close(): Promise<void> {
    await app.close();
    await runtime.db.destroy();
    await database.drop();
    await rm(dataDir, { recursive: true, force: true });
  }

  return {
    runtime,
    db: runtime.db,
    env,
    app,
    owner,
    categoryId,
    subCategoryId,
    call,
    makePerson,
    productInput,
    makeProduct,
    close,
  };
}

/** One shop for a test file. Its fields are filled in before the first test. */
export function testShop(settings: Environment = {}): TestShop {
  const handle = {} as TestShop;
  beforeAll(async () => {
    Object.assign(handle, await openTestShop(settings));
  });
  afterAll(() => handle.close?.());
  return handle;
}

import type { Category, Product } from '@haat/shared-contracts/catalog/product';
import type { User } from '@haat/shared-contracts/users/user';
import axios from 'axios';
import { ADDRESS, newPerson, newProduct, PICTURE, unique } from '@haat/cypress/sample-data';
import type { Credentials, RunningShop } from './shop-process';

export interface Account extends Credentials {
  user: User;
  token: string;
}

/** Fills a running shop through its public API. */
export function shopApi(shop: Pick<RunningShop, 'url' | 'superAdmin'>) {
  async function request(as: { token: string } | null, method: string, url: string, data?: unknown) {
    const headers = as ? { 'x-auth-token': as.token } : {};
    const reply = await axios.request({
      baseURL: shop.url,
      url,
      method,
      data,
      headers,
      validateStatus: null,
    });
    if (reply.status >= 400) throw new Error(`${method} ${url} got ${reply.status}: ${reply.data?.msg}`);
    return reply.data;
  }

  /** Resolves to the reply's `data`. */
  async function call<Data>(...args: Parameters<typeof request>): Promise<Data> {
    return (await request(...args)).data;
  }

  async function logIn({ email, password }: Credentials): Promise<Account> {
    const { data, token } = await request(null, 'POST', '/api/users/login', { email, password });
    return { email, password, user: data, token };
  }

  /** A new shopper, with an address. */
  async function makeShopper(): Promise<Account> {
    const person = newPerson();
    await call(null, 'POST', '/api/users/register', person);
    const account = await logIn(person);
    await call(account, 'POST', '/api/addresses/new', ADDRESS);
    return account;
  }

  /** A new product in Fashion. */
  async function makeProduct(fields: Partial<ReturnType<typeof newProduct>> = {}): Promise<Product> {
    const admin = await logIn(shop.superAdmin);
    const fashion = async () =>
      (await call<Category[]>(null, 'GET', '/api/categories/')).find(
        ({ name }) => name === 'Fashion',
      ) as Category;
    const categoryId = (await fashion())._id;
    const name = `Shelf ${unique()}`;
    await call(admin, 'POST', `/api/categories/${categoryId}`, { name, description: 'Made by a test.' });
    const subCategoryId = (await fashion()).subCategories.find((each) => each.name === name)?._id;
    const form = new FormData();
    form.append('file', new Blob([Buffer.from(PICTURE, 'base64')]), 'picture.png');
    const { url: imageUrl } = await call<{ url: string }>(admin, 'POST', '/api/media', form);
    return call(admin, 'POST', '/api/products/', {
      ...newProduct(),
      imageUrl,
      categoryId,
      subCategoryId,
      ...fields,
    });
  }

  return { call, logIn, makeShopper, makeProduct };
}

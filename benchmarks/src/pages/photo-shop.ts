/** A shop whose goods have real photographs: those that Vendure's makers publish as samples. */

import fs from 'node:fs';
import path from 'node:path';
import type { Category, Product } from '@haat/shared-contracts/catalog/product';
import { shopApi } from '@haat/system-tests/testing/shop-api';
import { startShop, type RunningShop } from '@haat/system-tests/testing/shop-process';
import sharp from 'sharp';
import { installRival } from '../baselines/install';
import { cycle } from '../measure';

export const CATEGORY = 'Household';
const GOODS = ['Lamp', 'Stool', 'Vase', 'Basket', 'Mirror', 'Clock'];
const MAKES = ['Brass', 'Teak', 'Cane', 'Clay'];
/** The longest side of a 12-megapixel phone's photograph. The samples are enlarged to it. */
const CAMERA_SIDE = 4_000;

let photographs: Promise<Buffer[]> | undefined;

async function readPhotographs(): Promise<Buffer[]> {
  const { folder } = await installRival('photographs', ['@vendure/create']);
  const images = path.join(folder, 'node_modules/@vendure/create/assets/images');
  const names = fs
    .readdirSync(images)
    .sort()
    .slice(0, GOODS.length * MAKES.length);
  return Promise.all(
    names.map((name) =>
      sharp(path.join(images, name))
        .resize(CAMERA_SIDE, CAMERA_SIDE, { fit: 'inside' })
        .jpeg({ quality: 92 })
        .toBuffer(),
    ),
  );
}

/** Uploads 24 photographs one after another, each with a product. Resolves to the products, newest first. */
export async function stockWithPhotographs(shop: RunningShop): Promise<Product[]> {
  const { call, logIn } = shopApi(shop);
  const owner = await logIn(shop.superAdmin);
  const category = async (): Promise<Category> =>
    (await call<Category[]>(null, 'GET', '/api/categories')).find(
      ({ name }) => name === CATEGORY,
    ) as Category;
  const categoryId = (await category())._id;
  await call(owner, 'POST', `/api/categories/${categoryId}`, { name: 'Decor', description: 'For the home.' });
  const subCategoryId = (await category()).subCategories.find(({ name }) => name === 'Decor')?._id;
  const products: Product[] = [];
  for (const [at, photograph] of (await (photographs ??= readPhotographs())).entries()) {
    const form = new FormData();
    form.append('file', new Blob([new Uint8Array(photograph)]), 'photograph.jpg');
    const { url: imageUrl } = await call<{ url: string }>(owner, 'POST', '/api/media', form);
    const title = `${cycle(MAKES, Math.floor(at / GOODS.length))} ${cycle(GOODS, at)}`;
    const fields = { title, description: 'Made by hand.', brand: 'Sample', price: 499 + at, quantity: 1_000 };
    products.unshift(
      await call(owner, 'POST', '/api/products', { ...fields, imageUrl, categoryId, subCategoryId }),
    );
  }
  return products;
}

/** As a shop runs when nothing is set, but for orders without an account, which the other shops take too. */
export async function startEmptyShop(haat?: string): Promise<RunningShop> {
  const shop = await startShop({ env: { HAAT_RENDER_MS: '' }, haat });
  const { call, logIn } = shopApi(shop);
  await call(await logIn(shop.superAdmin), 'PUT', '/api/settings/checkout', { onePage: true, guests: true });
  return shop;
}

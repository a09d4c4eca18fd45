import fs from 'node:fs';
import path from 'node:path';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { categorySlug } from '@haat/shared-contracts/paths';
import axios from 'axios';

export interface EverShopAdmin {
  url: string;
  folder: string;
  email: string;
  password: string;
}

function editorText(text: string): object[] {
  const blocks = [{ id: 'text', type: 'paragraph', data: { text } }];
  return [{ id: 'row', size: 1, columns: [{ id: 'column', size: 1, data: { blocks } }] }];
}

type Post = <Data>(url: string, body: object) => Promise<Data>;

/** Free delivery in India, and cash on delivery. */
async function openCheckout(post: Post): Promise<void> {
  await post('/settings', { codPaymentStatus: 1 });
  const zone = await post<{ uuid: string }>('/shippingZones', { name: 'India', countries: ['IN'] });
  const method = await post<{ uuid: string }>('/shippingProviders/core/methods', { name: 'Courier' });
  await post('/shippingProviders/core/rates', { method_id: method.uuid, zone_id: zone.uuid, cost: 0 });
}

/** Its home page is empty by default, so it is given a row of products. */
async function fillHome(post: Post, productIds: string[]): Promise<void> {
  const row = await post<{ uuid: string }>('/collections', { name: 'New', code: 'new', description: [] });
  for (const id of productIds) await post(`/collections/${row.uuid}/products`, { product_id: id });
  await post('/widgets', {
    name: 'New',
    type: 'collection_products',
    status: 1,
    route: ['homepage'],
    area: ['content'],
    settings: { collection: 'new', count: productIds.length, countPerRow: 4 },
  });
}

/** Puts a Haat shop's products, with the same picture files, into EverShop by its API. Answers each page's path by name or id. */
export async function stockEverShop(
  admin: EverShopAdmin,
  haatUrl: string,
  goods: Product[],
): Promise<Map<string, string>> {
  const api = axios.create({ baseURL: `${admin.url}/api`, validateStatus: null });
  async function post<Data>(url: string, body: object): Promise<Data> {
    const { status, data } = await api.post<{ data: Data }>(url, body);
    if (status >= 400) throw new Error(`EverShop refused ${url}: ${JSON.stringify(data)}`);
    return data.data;
  }
  async function copyPicture(url: string): Promise<string> {
    const { data } = await axios.get<Buffer>(haatUrl + url, { responseType: 'arraybuffer' });
    fs.mkdirSync(path.join(admin.folder, 'media'), { recursive: true });
    fs.writeFileSync(path.join(admin.folder, url), data);
    return url.replace('/media/', '/assets/');
  }

  const { accessToken } = await post<{ accessToken: string }>('/user/tokens', {
    email: admin.email,
    password: admin.password,
  });
  api.defaults.headers.common.authorization = `Bearer ${accessToken}`;
  const paths = new Map<string, string>();
  const categoryIds = new Map<string, number>();
  for (const name of new Set(goods.map(({ categoryObj }) => categoryObj.name))) {
    const fields = {
      name,
      url_key: categorySlug(name),
      status: 1,
      include_in_nav: 1,
      show_products: 1,
      description: [],
    };
    const made = await post<{ category_id: number }>('/categories', fields);
    categoryIds.set(name, made.category_id);
    paths.set(name, `/${fields.url_key}`);
  }
  const productIds: string[] = [];
  // Both shops list the newest first.
  for (const product of goods.toReversed()) {
    const made = await post<{ uuid: string }>('/products', {
      name: product.title,
      description: editorText(product.description),
      sku: product._id,
      url_key: product._id,
      price: product.price,
      qty: product.quantity,
      images: await Promise.all(product.images.map(copyPicture)),
      category_id: categoryIds.get(product.categoryObj.name),
      ...{
        status: 1,
        visibility: 1,
        manage_stock: 1,
        stock_availability: 1,
        group_id: 1,
        package_id: 1,
        weight: 1,
      },
    });
    paths.set(product._id, `/${categorySlug(product.categoryObj.name)}/${product._id}`);
    productIds.unshift(made.uuid);
  }
  await fillHome(post, productIds.slice(0, 8));
  await openCheckout(post);
  return paths;
}

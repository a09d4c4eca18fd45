import path from 'node:path';
import type { OrderStatus } from '@haat/shared-contracts/order-status';
import type { ProductInput } from '@haat/shared-contracts/schemas/product';
import { insertSubCategory, listCategories } from '../catalog/categories';
import { insertProducts } from '../catalog/edit-products';
import { productsOf } from '../catalog/products';
import type { Trx } from '../database/tables';
import { readIfThere } from '../files/folder-store';
import { storePicture } from '../media/pictures';
import { applyStatus } from '../orders/change-status';
import { getOrder } from '../orders/orders';
import { recordOrder } from '../orders/record-order';
import { OperatorError } from '../shop/operator-error';
import type { Shop } from '../shop/shop';
import { PICTURE_FOLDER, pictureFile, SHELVES } from './goods/shelves';
import { addDemoPeople, DEMO_ADDRESS } from './people';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Goods are named by their pictures here, which are short and unique. */
const SCARCE: Record<string, number> = {
  'sari#2b4bb5': 3,
  'high-heeled-shoe': 0,
  joystick: 0,
  camera: 4,
  bed: 2,
};

const ORDERS: {
  daysAgo: number;
  by: 'shopper' | 'admin';
  counts: Record<string, number>;
  steps: OrderStatus[];
}[] = [
  {
    daysAgo: 26,
    by: 'shopper',
    counts: { 'diya-lamp': 4, 'red-paper-lantern': 2 },
    steps: ['Dispatched', 'Delivered'],
  },
  {
    daysAgo: 19,
    by: 'admin',
    counts: { 'computer-mouse': 2, keyboard: 1 },
    steps: ['Dispatched', 'Delivered'],
  },
  { daysAgo: 14, by: 'admin', counts: { luggage: 1 }, steps: ['Dispatched', 'Rejected'] },
  { daysAgo: 9, by: 'shopper', counts: { 'running-shoe': 1 }, steps: ['Cancelled'] },
  {
    daysAgo: 4,
    by: 'shopper',
    counts: { 'headphone#3b3d47': 1, battery: 1 },
    steps: ['Processing', 'Dispatched'],
  },
  { daysAgo: 2, by: 'admin', counts: { 't-shirt#2f4a86': 3, jeans: 2, teapot: 1 }, steps: ['Processing'] },
  { daysAgo: 1, by: 'shopper', counts: { 'sari#a3203f': 1, handbag: 1 }, steps: [] },
];

async function importPicture(shop: Shop, packageRoot: string, picture: string): Promise<string> {
  const webp = await readIfThere(path.join(packageRoot, PICTURE_FOLDER, pictureFile(picture)));
  if (!webp) throw new OperatorError('The demo pictures are missing, so run `npm run build` first.');
  return storePicture(shop.files, webp);
}

/** Oldest first, and taken from the shelves in turn, so the newest-first listing is a mix that opens with each shelf's first good. */
async function demoGoods(
  shop: Shop,
  trx: Trx,
  packageRoot: string,
): Promise<(ProductInput & { picture: string })[]> {
  const goods = [];
  for (const category of await listCategories(trx)) {
    for (const shelf of SHELVES[category.name] ?? []) {
      const subCategory = await insertSubCategory(trx, category._id, shelf);
      const onShelf = shelf.goods.map(async ([title, brand, price, picture, description], place) => ({
        place,
        picture,
        categoryId: category._id,
        subCategoryId: subCategory._id,
        title,
        brand,
        price,
        description: `${description} ${shelf.note}`,
        imageUrl: await importPicture(shop, packageRoot, picture),
        quantity: SCARCE[picture] ?? 20 + ((title.length * 7) % 60),
      }));
      goods.push(...(await Promise.all(onShelf)));
    }
  }
  return goods.sort((a, b) => a.place - b.place).reverse();
}

/** Goods, people and orders for a new shop, made by the same rules as real ones. */
export async function fillDemo(shop: Shop, trx: Trx, packageRoot: string): Promise<void> {
  const goods = await demoGoods(shop, trx, packageRoot);
  const people = await addDemoPeople(shop, trx);
  const ids = await insertProducts(trx, goods, people.admin._id);
  const products = await productsOf(
    trx,
    ids.map((id) => ({ id })),
  );

  for (const { daysAgo, by, counts, steps } of ORDERS) {
    const lines = products.flatMap((product, index) => {
      const count = counts[goods[index]?.picture ?? ''];
      return count ? product.variants.map((variant) => ({ product, variant, count })) : [];
    });
    const placedAt = Date.now() - daysAgo * DAY_MS;
    const id = await recordOrder(trx, shop.dialect, {
      buyer: people[by],
      address: DEMO_ADDRESS,
      lines,
      placedAt,
    });
    for (const status of steps) {
      await applyStatus(
        trx,
        shop.dialect,
        await getOrder(trx, id, people.superAdmin),
        status,
        people.superAdmin._id,
      );
    }
  }
}

import path from 'node:path';
import type { ProductInput } from '@haat/shared-contracts/catalog/product-inputs';
import { insertSubCategory, listCategories } from '../../catalog/categories/categories';
import { insertProducts } from '../../catalog/products/create-products';
import { productsOf } from '../../catalog/products/products';
import { storePicture } from '../../core/media/pictures';
import { DAY_MS } from '../../platform/database/india-time';
import type { Trx } from '../../platform/database/tables';
import { OperatorError } from '../../platform/errors/operator-error';
import { readIfThere } from '../../platform/files/folder-store';
import type { Runtime } from '../../platform/runtime/runtime';
import { applyStatusToAll } from '../../sales/orders/apply-status';
import { getOrder } from '../../sales/orders/orders';
import { recordOrder } from '../../sales/orders/record-order';
import { storeReview } from '../../sales/reviews/write-review';
import { variantsAndDetailsOf, picturesOf } from './goods/particulars';
import { HSN_CODES } from './goods/ranges';
import { BANNER, PICTURE_FOLDER, pictureFile, SUB_CATEGORIES } from './goods/sub-categories';
import { addDemoPeople, DEMO_ADDRESS } from './people';
import { fillShopFront } from './shop-front';
import { ORDERS, LOW_STOCK, REVIEWS } from './trade';

async function importPicture(runtime: Runtime, packageRoot: string, picture: string): Promise<string> {
  const webp = await readIfThere(path.join(packageRoot, PICTURE_FOLDER, pictureFile(picture)));
  if (!webp) throw new OperatorError(`The demo's picture of ${picture} is missing from ${PICTURE_FOLDER}.`);
  return storePicture(runtime.files, webp);
}

/** Oldest first. The sub-categories are interleaved, so that the newest-first listing shows a mix. */
async function demoGoods(
  runtime: Runtime,
  trx: Trx,
  packageRoot: string,
): Promise<(ProductInput & { picture: string })[]> {
  const goods = [];
  for (const category of await listCategories(trx)) {
    for (const subCategory of SUB_CATEGORIES[category.name] ?? []) {
      const { _id: subCategoryId } = await insertSubCategory(trx, category._id, subCategory);
      const hsn = HSN_CODES[subCategory.name] ?? '';
      await trx.updateTable('sub_categories').set({ hsn }).where('id', '=', subCategoryId).execute();
      const inputs = subCategory.goods.map(async (good, place) => {
        const [title, brand, , picture, description] = good;
        const stock = LOW_STOCK[picture] ?? 20 + ((title.length * 7) % 60);
        const images = await Promise.all(
          picturesOf(picture).map((each) => importPicture(runtime, packageRoot, each)),
        );
        return {
          place,
          picture,
          categoryId: category._id,
          subCategoryId,
          title,
          brand,
          description: `${description}\n\n${subCategory.note}`,
          images,
          ...variantsAndDetailsOf(good, stock, `${subCategory.name.slice(0, 3)}-${101 + place}`, images),
        };
      });
      goods.push(...(await Promise.all(inputs)));
    }
  }
  return goods.sort((a, b) => a.place - b.place).reverse();
}

/** Goods, people and orders for a new shop, made by the same rules as real ones. */
export async function fillDemo(runtime: Runtime, trx: Trx, packageRoot: string): Promise<void> {
  const goods = await demoGoods(runtime, trx, packageRoot);
  const people = await addDemoPeople(runtime, trx);
  const ids = await insertProducts(trx, goods, people.admin._id);
  const products = await productsOf(
    trx,
    ids.map((id) => ({ id })),
  );

  await fillShopFront(trx, await importPicture(runtime, packageRoot, BANNER));
  for (const { daysAgo, by, counts, steps } of ORDERS) {
    const lines = products.flatMap((product, index) => {
      const count = counts[goods[index]?.picture ?? ''];
      return count ? product.variants.slice(0, 1).map((variant) => ({ product, variant, count })) : [];
    });
    const placedAt = Date.now() - daysAgo * DAY_MS;
    const { _id: id } = await recordOrder(trx, runtime.dialect, {
      buyer: people[by],
      address: { ...DEMO_ADDRESS, name: people[by].username },
      lines,
      placedAt,
    });
    for (const status of steps) {
      await applyStatusToAll(
        trx,
        runtime.dialect,
        [await getOrder(trx, id, people.superAdmin)],
        status,
        people.superAdmin._id,
      );
    }
  }
  for (const { by, of, rating, text } of REVIEWS) {
    for (const product of products.filter((_, index) => goods[index]?.picture === of))
      await storeReview(trx, product, people[by]._id, { rating, text, photos: [] });
  }
}

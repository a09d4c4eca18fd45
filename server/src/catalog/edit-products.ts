import type { Category, Product } from '@haat/shared-contracts/entities';
import { toPaise } from '@haat/shared-contracts/money';
import type { ProductChange, ProductInput } from '@haat/shared-contracts/schemas/product';
import { newId } from '../database/ids';
import { insertRows } from '../database/rows';
import { searchText } from '../database/search';
import type { Row, Trx } from '../database/tables';
import { invalid, Refusal } from '../http/refusal';
import { requirePicture } from '../media/pictures';
import type { Shop } from '../shop/shop';
import { listCategories } from './categories';
import { getProduct } from './products';
import { moveStock, recordMoves } from './stock-ledger';

type Details = Omit<ProductInput, 'price' | 'quantity'>;
type DetailColumns = Pick<
  Row<'products'>,
  'category_id' | 'sub_category_id' | 'title' | 'description' | 'image_url' | 'brand' | 'search_text'
>;

function detailColumns(categories: Category[], details: Details): DetailColumns {
  const category = categories.find(({ _id }) => _id === details.categoryId);
  if (!category) throw invalid('categoryId', 'Category does not exist');
  const subCategory = category.subCategories.find(({ _id }) => _id === details.subCategoryId);
  if (!subCategory) throw invalid('subCategoryId', `Sub Category must belong to ${category.name}`);
  return {
    category_id: category._id,
    sub_category_id: subCategory._id,
    title: details.title,
    description: details.description,
    image_url: details.imageUrl,
    brand: details.brand,
    search_text: searchText(details.title, details.brand, category.name, subCategory.name),
  };
}

/** Plain products, oldest first, each with its one variant and its opening stock in the ledger. Answers their ids. */
export async function insertProducts(trx: Trx, inputs: ProductInput[], creatorId: string): Promise<string[]> {
  const categories = await listCategories(trx);
  const now = Date.now();
  const fresh = inputs.map((input) => ({
    input,
    productId: newId(),
    variantId: newId(),
    change: input.quantity,
  }));
  await insertRows(
    trx,
    'products',
    fresh.map(({ input, productId }) => ({
      id: productId,
      ...detailColumns(categories, input),
      price_paise: toPaise(input.price),
      sold: 0,
      created_by: creatorId,
      created_at: now,
      updated_at: now,
    })),
  );
  await insertRows(
    trx,
    'variants',
    fresh.map(({ input, productId, variantId }) => ({
      id: variantId,
      product_id: productId,
      position: 0,
      options: '{}',
      price_paise: toPaise(input.price),
      stock: input.quantity,
    })),
  );
  await recordMoves(trx, fresh, 'opening', creatorId);
  return fresh.map(({ productId }) => productId);
}

export async function createProduct(shop: Shop, input: ProductInput, creatorId: string): Promise<Product> {
  await requirePicture(shop.files, input.imageUrl);
  return shop.db.transaction().execute(async (trx) => {
    const [id = ''] = await insertProducts(trx, [input], creatorId);
    return getProduct(trx, id);
  });
}

function withProduct(
  shop: Shop,
  id: string,
  work: (trx: Trx, product: Product) => Promise<Product>,
): Promise<Product> {
  return shop.db.transaction().execute(async (trx) => {
    await shop.dialect.lockRows(trx, 'products', [id]);
    return work(trx, await getProduct(trx, id));
  });
}

function onlyVariantId({ variants: [variant, another] }: Product, field: string, label: string): string {
  if (!variant || another) throw invalid(field, `${label} is set per variant for this product`);
  return variant._id;
}

async function changeStock(
  trx: Trx,
  product: Product,
  { quantity, expectedQuantity }: ProductChange,
  actorId: string,
): Promise<void> {
  // A quantity equal to the one that the editor saw was not edited, and must not undo the sales since.
  if (quantity === undefined || quantity === product.quantity || quantity === expectedQuantity) return;
  const variantId = onlyVariantId(product, 'quantity', 'Quantity');
  if (expectedQuantity !== undefined && expectedQuantity !== product.quantity) {
    throw new Refusal(
      409,
      `The stock changed from ${expectedQuantity} to ${product.quantity} while you were editing`,
      product,
    );
  }
  await moveStock(
    trx,
    [{ productId: product._id, variantId, change: quantity - product.quantity }],
    'edit',
    actorId,
  );
}

export async function changeProduct(
  shop: Shop,
  id: string,
  change: ProductChange,
  actorId: string,
): Promise<Product> {
  if (change.imageUrl) await requirePicture(shop.files, change.imageUrl);
  return withProduct(shop, id, async (trx, product) => {
    const columns = detailColumns(await listCategories(trx), {
      categoryId: change.categoryId ?? product.categoryObj._id,
      subCategoryId: change.subCategoryId ?? product.subCategoryObj._id,
      title: change.title ?? product.title,
      description: change.description ?? product.description,
      imageUrl: change.imageUrl ?? product.imageUrl,
      brand: change.brand ?? product.brand,
    });
    const price = { price_paise: toPaise(change.price ?? product.price) };
    if (price.price_paise !== toPaise(product.price)) {
      await trx
        .updateTable('variants')
        .set(price)
        .where('id', '=', onlyVariantId(product, 'price', 'Price'))
        .execute();
    }
    await changeStock(trx, product, change, actorId);
    await trx
      .updateTable('products')
      .set({ ...columns, ...price, updated_at: Date.now() })
      .where('id', '=', id)
      .execute();
    return getProduct(trx, id);
  });
}

/** The product leaves the shop's lists. Its rows stay for orders, carts and the ledger. */
export function archiveProduct(shop: Shop, id: string): Promise<Product> {
  return withProduct(shop, id, async (trx, product) => {
    const now = Date.now();
    await trx
      .updateTable('products')
      .set({ archived_at: now, updated_at: now })
      .where('id', '=', id)
      .execute();
    return product;
  });
}

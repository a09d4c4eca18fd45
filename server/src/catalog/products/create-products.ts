import { withoutPlaceholder } from '@haat/shared-contracts/catalog/manage-products';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ProductInput } from '@haat/shared-contracts/catalog/product-inputs';
import { ruleInForce } from '@haat/shared-contracts/tax/tax-rules';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { reservePicture } from '../../core/media/pictures';
import { readPublicSettings } from '../../core/settings/public-settings';
import { newId } from '../../platform/database/ids';
import { giveSlugs } from '../../platform/database/product-slugs';
import { insertRows } from '../../platform/database/rows';
import type { Trx } from '../../platform/database/tables';
import { raise } from '../../platform/events/wiring';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';
import { listCategories } from '../categories/categories';
import { recordMoves } from '../stock/stock-ledger';
import { auditedProduct } from './audited-product';
import {
  checkVariants,
  completeVariant,
  lowestPaise,
  refuseOtherPictures,
  refuseTakenSkus,
  tidyVariants,
  variantColumns,
  type CompleteVariant,
} from './check-variants';
import { productColumns, morePictureRows } from './product-columns';
import { getProduct } from './products';
import { knownBrand } from './spellings';

function variantsOf({ variants, sku, price, mrp, quantity, weight }: ProductInput): CompleteVariant[] {
  const inputs = variants ? tidyVariants(variants) : [{ options: {}, sku, price, mrp, quantity, weight }];
  return inputs.map((input, index) => completeVariant(input, index));
}

function imagesOf({ images, imageUrl = '' }: ProductInput): string[] {
  return withoutPlaceholder([...new Set(images ?? [imageUrl])]);
}

/** Inserts the products in order, with their variants and opening stock. Returns their ids. */
export async function insertProducts(trx: Trx, inputs: ProductInput[], creatorId: string): Promise<string[]> {
  const categories = await listCategories(trx);
  const { pricesIncludeTax, collectsTax } = await readPublicSettings(trx);
  const now = Date.now();
  const products = inputs.map((input) => {
    const { columns, rule } = productColumns(categories, input);
    const variants = variantsOf(input);
    checkVariants(variants, ruleInForce(rule, collectsTax), pricesIncludeTax);
    const images = imagesOf(input);
    refuseOtherPictures(variants, images);
    return { id: newId(), columns, variants, images };
  });
  await refuseTakenSkus(
    trx,
    products.flatMap(({ variants }) => variants),
  );

  const productRows = products.map(({ id, columns, variants, images: [first = ''] }) => ({
    id,
    slug: '',
    ...columns,
    image_url: first,
    price_paise: lowestPaise(variants),
    sold: 0,
    created_by: creatorId,
    created_at: now,
    updated_at: now,
  }));
  const variantRows = products.flatMap(({ id, variants }) =>
    variants.map((variant, position) => ({
      id: newId(),
      product_id: id,
      ...variantColumns(variant, position),
      stock: variant.quantity,
    })),
  );
  const opening = variantRows.map((row) => ({
    productId: row.product_id,
    variantId: row.id,
    change: row.stock,
  }));
  await giveSlugs(trx, productRows);
  await insertRows(trx, 'products', productRows);
  await insertRows(trx, 'variants', variantRows);
  await insertRows(
    trx,
    'more_pictures',
    products.flatMap(({ id, images }) => morePictureRows(id, images)),
  );
  await recordMoves(trx, opening, 'opening', creatorId);
  const ids = products.map(({ id }) => id);
  await raise(trx, 'product.changed', { productIds: ids });
  return ids;
}

/** A client may read a plain product, change its top-level fields and post it as a new one. Those fields win over its lists. */
function withoutCopiedLists(input: ProductInput): ProductInput {
  const { imageUrl, images, price, quantity, variants } = input;
  // Only a stored variant has an id.
  if (!variants?.[0]?._id) return input;
  const plain = variants.length === 1 && price !== undefined && quantity !== undefined;
  return {
    ...input,
    images: imageUrl && imageUrl !== images?.[0] ? undefined : images,
    variants: plain ? undefined : variants,
  };
}

export async function createProduct(
  runtime: Runtime,
  sent: ProductInput,
  creator: UserName,
): Promise<Product> {
  const input = withoutCopiedLists(sent);
  for (const url of imagesOf(input)) await reservePicture(runtime, url);
  return editCatalogue(runtime, async (trx) => {
    const brand = await knownBrand(trx, input.brand);
    const [id = ''] = await insertProducts(trx, [{ ...input, brand }], creator._id);
    const product = await getProduct(trx, id, () => true);
    await recordAudit(trx, creator, {
      action: 'product.add',
      subjectId: id,
      summary: `Added ${product.title}`,
      after: auditedProduct(product),
    });
    return product;
  });
}

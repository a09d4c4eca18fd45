import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { SHEET_FIELD_NAMES, SHEET_FIELDS, type SheetField } from '@haat/shared-contracts/imports/columns';
import { readPublicSettings } from '../../core/settings/public-settings';
import type { Db } from '../../platform/database/tables';
import { pagesOf } from '../../platform/http/pages-of';
import type { Cell } from '../../platform/tabular/write-csv';
import { loadProducts } from '../products/products';

type Exported = Product & { importedHandle: string | null };

function cellsOf(product: Exported, variant: Variant, pricesIncludeTax: boolean): Cell[] {
  const [first, second, third] = product.options.map(({ name }) => [name, variant.options[name]]);
  const cells: Record<SheetField, Cell | undefined> = {
    sku: variant.sku,
    title: product.title,
    brand: product.brand,
    category: product.categoryObj.name,
    subCategory: product.subCategoryObj.name,
    description: product.description,
    price: variant.price,
    mrp: variant.mrp,
    stock: variant.quantity,
    handle: product.importedHandle,
    option1Name: first?.[0],
    option1Value: first?.[1],
    option2Name: second?.[0],
    option2Value: second?.[1],
    option3Name: third?.[0],
    option3Value: third?.[1],
    images: product.images.join(' | '),
    variantImage: variant.imageUrl,
    weight: variant.weight,
    status: product.draft ? 'Draft' : 'Live',
    ...product.details,
    hsn: product.tax.hsn,
    taxRate: product.tax.rate,
    stepAbove: product.tax.stepAbove,
    stepRate: product.tax.stepRate,
    productId: product._id,
    variantId: variant._id,
    taxIncluded: pricesIncludeTax ? 'Yes' : 'No',
  };
  return SHEET_FIELD_NAMES.map((field) => cells[field] ?? null);
}

/** A row for each variant of the live and draft products, oldest first. Each row repeats its product's fields, so the sheet can be sorted. */
export async function* productRows(db: Db): AsyncGenerator<Cell[]> {
  yield Object.values(SHEET_FIELDS);
  const { pricesIncludeTax } = await readPublicSettings(db);
  const pages = pagesOf<{ seq: number; id: string; handle: string | null }, Exported>({
    rows: (after, limit) =>
      db
        .selectFrom('products')
        .select(['seq', 'id', 'handle'])
        .where('archived_at', 'is', null)
        .where('seq', '>', after?.seq ?? 0)
        .orderBy('seq')
        .limit(limit)
        .execute(),
    async present(rows) {
      const stored = await loadProducts(
        db,
        rows.map(({ id }) => id),
      );
      return rows.flatMap(({ id, handle }) => {
        const product = stored.get(id);
        return product ? [{ ...product, importedHandle: handle }] : [];
      });
    },
  });
  for await (const products of pages) {
    yield* products.flatMap((product) =>
      product.variants.map((variant) => cellsOf(product, variant, pricesIncludeTax)),
    );
  }
}

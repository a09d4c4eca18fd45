/** Matches a sheet's products to stored ones: by id, else SKU, else handle, else title and brand. */

import type { Db } from '../../platform/database/tables';
import type { Findings } from './findings';
import { matchByHandle, matchByName } from './match-by-name';
import { nameKey } from './sheets/name-key';
import type { Sheet, SheetProduct } from './sheets/sheet-products';
import { productsByRetiredSku, productsByVariant } from './stored-products';

export interface Matches {
  /** The stored product's id. A product without an entry is new. */
  ids: Map<SheetProduct, string>;
  /** For each of the sheet's SKUs that the shop has, the id of its product. */
  skuHolders: Map<string, string>;
}

/** The SKU of a removed variant still matches its product, unless the row has another title. */
async function matchByRetiredSku(db: Db, products: SheetProduct[], ids: Matches['ids']): Promise<void> {
  if (products.length === 0) return;
  const holders = await productsByRetiredSku(db);
  for (const product of holders.size > 0 ? products : []) {
    const holder = product.variants
      .flatMap(({ sku = '' }) => holders.get(sku) ?? [])
      .find(({ title }) => !product.title || nameKey(title) === nameKey(product.title));
    if (holder) ids.set(product, holder.id);
  }
}

export async function matchProducts(db: Db, sheet: Sheet, findings: Findings): Promise<Matches> {
  const ids = new Map<SheetProduct, string>();

  async function matchBy(
    column: 'id' | 'sku' | 'product_id',
    among: SheetProduct[],
    keysOf: (product: SheetProduct) => (string | undefined)[],
  ): Promise<Map<string, string>> {
    const keys = among.flatMap(keysOf).filter((key) => key !== undefined);
    const found = await productsByVariant(db, column, keys);
    for (const product of found.size > 0 ? among : []) {
      const id = keysOf(product)
        .map((key) => key && found.get(key))
        .find(Boolean);
      if (id && !ids.has(product)) ids.set(product, id);
    }
    return found;
  }
  const unmatched = (): SheetProduct[] => sheet.products.filter((product) => !ids.has(product));

  await matchBy('product_id', sheet.products, ({ id }) => [id]);
  await matchBy('id', unmatched(), ({ variants }) => variants.map(({ id }) => id));
  // Shopify lets products share a SKU, but never a handle.
  if (sheet.format === 'shopify') await matchByHandle(db, unmatched(), ids);
  const skuHolders = await matchBy('sku', sheet.products, ({ variants }) => variants.map(({ sku }) => sku));
  await matchByRetiredSku(db, unmatched(), ids);
  await matchByName(db, unmatched(), { ids, findings, hasBrands: sheet.columns.brand !== undefined });
  return { ids, skuHolders };
}

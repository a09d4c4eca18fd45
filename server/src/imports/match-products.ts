/** Which of the shop's products each of a sheet's is: by id, else SKU, else handle, else title and brand. */

import type { Db } from '../database/tables';
import type { Sheet, SheetProduct } from '../sheets/sheet-products';
import type { Findings } from './findings';
import { matchByName } from './match-by-name';
import { productsByVariant } from './stored-products';

export interface Matches {
  /** The stored product's id. A product without an entry is new. */
  ids: Map<SheetProduct, string>;
  /** For each of the sheet's SKUs that the shop has, the id of its product. */
  skuHolders: Map<string, string>;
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
  const skuHolders = await matchBy('sku', sheet.products, ({ variants }) => variants.map(({ sku }) => sku));
  await matchByName(db, unmatched(), { ids, findings, hasBrands: sheet.columns.brand !== undefined });
  return { ids, skuHolders };
}

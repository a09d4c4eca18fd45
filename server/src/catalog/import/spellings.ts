/** `Loom` and `loom` are one brand, and `Red` and `red` one value. The shop's commonest spelling wins, else the file's first. */

import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { SheetProduct } from './sheets/sheet-products';

type Options = Record<string, string>;

export interface Spellings {
  brand(typed: string): string;
  options(typed: Options): Options;
}

/** Returns a function that maps a text to the first spelling seen of it, within a group. */
function firstSpelling(): (typed: string, group?: string) => string {
  const known = new Map<string, string>();
  return (typed, group = '') => {
    const key = `${group}\n${filterKey(typed)}`;
    if (!known.has(key)) known.set(key, typed);
    return known.get(key) ?? typed;
  };
}

/** Reads only what the products could need. */
export async function loadSpellings(db: Db, products: SheetProduct[]): Promise<Spellings> {
  const [brand, optionName, optionValue] = [firstSpelling(), firstSpelling(), firstSpelling()];
  function options(typed: Options): Options {
    return Object.fromEntries(
      Object.entries(typed).map(([name, value]) => [optionName(name), optionValue(value, optionName(name))]),
    );
  }

  if (products.some((product) => product.brand)) {
    const rows = await db
      .selectFrom('products')
      .select('brand')
      .where('archived_at', 'is', null)
      .groupBy('brand')
      .orderBy(sql`count(*) desc, min(seq)`)
      .execute();
    for (const row of rows) brand(row.brand);
  }
  if (products.some(({ variants }) => variants.some((variant) => variant.options))) {
    const rows = await db
      .selectFrom('variants')
      .select('options')
      .where('retired_at', 'is', null)
      .groupBy('options')
      .orderBy(sql`count(*) desc, min(id)`)
      .execute();
    for (const row of rows) options(JSON.parse(row.options) as Options);
  }
  // A large file has few brands, and a key is slow to work out.
  const brands = new Map<string, string>();
  function knownBrand(typed: string): string {
    if (!brands.has(typed)) brands.set(typed, brand(typed));
    return brands.get(typed) ?? typed;
  }
  return { brand: knownBrand, options };
}

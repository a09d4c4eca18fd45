/** Names that differ only in case or spacing are one name, with one spelling. */

import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { Variant } from '@haat/shared-contracts/catalog/product';
import type { Db } from '../../platform/database/tables';

type WithOptions = Pick<Variant, 'options'>;

function hasTwoSpellings(variants: WithOptions[]): boolean {
  const texts = new Set<string>();
  for (const { options } of variants) for (const name in options) texts.add(name).add(options[name] ?? '');
  return new Set([...texts].map(filterKey)).size < texts.size;
}

/** Each option and value takes its first spelling, or its spelling in `stored` if a variant still uses that. */
export function withOneSpelling<Item extends WithOptions>(
  variants: Item[],
  stored: WithOptions[] = [],
): Item[] {
  if (variants.length < 2 || !hasTwoSpellings([...variants, ...stored])) return variants;
  const spellings = new Map<string, string>();
  function spell(...path: string[]): string {
    const key = JSON.stringify(path.map(filterKey));
    const spelling = spellings.get(key) ?? path[path.length - 1] ?? '';
    spellings.set(key, spelling);
    return spelling;
  }
  for (const [name, value] of stored.flatMap(({ options }) => Object.entries(options))) {
    if (variants.some(({ options }) => Object.hasOwn(options, name))) spell(name);
    if (variants.some(({ options }) => options[name] === value)) spell(name, value);
  }
  return variants.map((variant) => ({
    ...variant,
    options: Object.fromEntries(
      Object.entries(variant.options).map(([name, value]) => [spell(name), spell(name, value)]),
    ),
  }));
}

/** The brand as most of the shop's products spell it, or as typed if it is new. */
export async function knownBrand(db: Db, typed: string): Promise<string> {
  const brands = await db
    .selectFrom('products')
    .select('brand')
    .where('archived_at', 'is', null)
    .groupBy('brand')
    .orderBy((eb) => eb.fn.countAll(), 'desc')
    .orderBy('brand')
    .execute();
  const key = filterKey(typed);
  return brands.find(({ brand }) => filterKey(brand) === key)?.brand ?? typed;
}

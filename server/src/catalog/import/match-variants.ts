import { combinationKey } from '@haat/shared-contracts/catalog/variant-rules';
import { nameKey } from './sheets/name-key';
import type { SheetVariant } from './sheets/sheet-products';
import { skuKey } from './sku-key';
import type { Spellings } from './spellings';
import type { VariantColumns } from './stored-products';

type Options = Record<string, string>;

export function optionsOf({ options }: VariantColumns): Options {
  return JSON.parse(options) as Options;
}

/** By id, else SKU, else options. A row without options is the variant of a product that has only one. */
export function matchVariants(
  rows: SheetVariant[],
  stored: VariantColumns[],
): Map<SheetVariant, VariantColumns> {
  const matches = new Map<SheetVariant, VariantColumns>();
  const free = new Set(stored);

  function matchBy(
    keyOfRow: (row: SheetVariant) => string | undefined,
    keyOf: (variant: VariantColumns) => string | null,
  ): void {
    if (free.size === 0 || matches.size === rows.length) return;
    const byKey = new Map([...free].map((variant) => [keyOf(variant), variant]));
    for (const row of rows) {
      const key = matches.has(row) ? undefined : keyOfRow(row);
      const variant = key === undefined ? undefined : byKey.get(key);
      if (variant && free.delete(variant)) matches.set(row, variant);
    }
  }

  matchBy(
    ({ id }) => id,
    ({ id }) => id,
  );
  matchBy(
    ({ sku }) => sku,
    ({ sku }) => sku,
  );
  matchBy(
    ({ options }) => combinationKey(options ?? {}),
    (variant) => combinationKey(optionsOf(variant)),
  );
  matchBy(
    ({ sku }) => sku && skuKey(sku),
    ({ sku }) => sku && skuKey(sku),
  );
  if (stored.length === 1)
    matchBy(
      ({ options }) => combinationKey(options ?? {}),
      () => '',
    );
  return matches;
}

/** The row's options, in the order and spelling of the names that the product uses already. */
function spelledAs(options: Options, names: string[]): Options {
  const given = new Map(Object.entries(options).map(([name, value]) => [nameKey(name), value]));
  if (given.size !== names.length || !names.every((name) => given.has(nameKey(name)))) return options;
  return Object.fromEntries(names.map((name) => [name, given.get(nameKey(name)) ?? '']));
}

/**
 * Gives a function that spells a row's options as the product does, or `red` would be offered beside `Red`. What
 * the product lacks is spelled as in the rest of the shop.
 */
export function optionSpeller(stored: VariantColumns[], shop: Spellings): (options: Options) => Options {
  let names = stored[0] && Object.keys(optionsOf(stored[0]));
  const own = new Map(
    stored.flatMap((variant) =>
      Object.entries(optionsOf(variant)).map(
        ([name, value]) => [combinationKey({ [name]: value }), value] as const,
      ),
    ),
  );
  return (typed) => {
    const options = shop.options(typed);
    names ??= Object.keys(options);
    return Object.fromEntries(
      Object.entries(spelledAs(options, names)).map(([name, value]) => [
        name,
        own.get(combinationKey({ [name]: value })) ?? value,
      ]),
    );
  };
}

/** Whether a row that matches none of a product's variants is one that the product had. */
export function wasRemoved({ id, sku, options = {} }: SheetVariant, retired: VariantColumns[]): boolean {
  return retired.some((variant) => {
    const [given, had] = [combinationKey(options), combinationKey(optionsOf(variant))];
    return variant.id === id || given === had || (!given && variant.sku === sku);
  });
}

import { combinationKey } from '@haat/shared-contracts/variant-rules';
import type { SheetVariant } from '../sheets/sheet-products';
import { nameKey } from './name-key';
import type { VariantColumns } from './planning';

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
  if (stored.length === 1)
    matchBy(
      ({ options }) => combinationKey(options ?? {}),
      () => '',
    );
  return matches;
}

/** The row's options, in the order and spelling of the names that the product uses already. */
export function spelledAs(options: Options, names: string[]): Options {
  const given = new Map(Object.entries(options).map(([name, value]) => [nameKey(name), value]));
  if (given.size !== names.length || !names.every((name) => given.has(nameKey(name)))) return options;
  return Object.fromEntries(names.map((name) => [name, given.get(nameKey(name)) ?? '']));
}

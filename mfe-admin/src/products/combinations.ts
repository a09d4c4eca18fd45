/** Keeps the grid of variants in step with the options, without losing what was typed in a row. */

import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import { readNumber } from '@haat/shared-contracts/text/typed-number';
import type { Figures, OptionValues, ProductValues, VariantRow } from './product-values';

export type Grid = Pick<ProductValues, 'options' | 'rows'>;

export function keyOf(values: string[]): string {
  return JSON.stringify(values);
}

export function labelOf(option: Pick<OptionValues, 'values'> | undefined, key: string | undefined): string {
  return option?.values.find((value) => value.key === key)?.label ?? '';
}

export function nameOf(options: OptionValues[], keys: string[]): string {
  return keys
    .map((key, index) => labelOf(options[index], key))
    .filter(Boolean)
    .join(' / ');
}

function distinct(rows: VariantRow[]): VariantRow[] {
  const first = new Map<string, VariantRow>();
  for (const row of rows) if (!first.has(keyOf(row.values))) first.set(keyOf(row.values), row);
  return [...first.values()];
}

export function sortGrid({ options, rows }: Grid): Grid {
  const compare = (a: VariantRow, b: VariantRow): number =>
    options
      .map(
        ({ values }, index) =>
          values.findIndex(({ key }) => key === a.values[index]) -
          values.findIndex(({ key }) => key === b.values[index]),
      )
      .find(Boolean) ?? 0;
  return {
    options,
    rows: distinct(rows)
      .filter((row) => row.values.some(Boolean))
      .sort(compare),
  };
}

function newRow(values: string[], like: Pick<VariantRow, 'price' | 'mrp' | 'weight'>): VariantRow {
  return { values, sku: '', price: like.price, mrp: like.mrp, quantity: '0', weight: like.weight };
}

function replaced<Item>(items: Item[], index: number, item: Item): Item[] {
  return items.map((each, place) => (place === index ? item : each));
}

export function addOption({ options, rows }: Grid): Grid {
  return {
    options: [...options, { name: '', values: [], newValues: '' }],
    rows: rows.map((row) => ({ ...row, values: [...row.values, ''] })),
  };
}

export function removeOption({ options, rows }: Grid, index: number): Grid {
  const others = (_: unknown, place: number): boolean => place !== index;
  return sortGrid({
    options: options.filter(others),
    rows: rows.map((row) => ({ ...row, values: row.values.filter(others) })),
  });
}

/** A row that the product already had comes back as it was, with its id, SKU, price and stock. */
function asSaved(row: VariantRow, form: Grid, saved: Grid): VariantRow {
  if (row._id) return row;
  // An option that was added since has given the saved rows its first value.
  const added = form.options.slice(saved.options.length).map(({ values }) => values[0]?.key ?? '');
  const had = saved.rows.find(
    ({ _id, values }) =>
      keyOf([...values, ...added]) === keyOf(row.values) && !form.rows.some((other) => other._id === _id),
  );
  return had ? { ...had, values: row.values } : row;
}

/** A value that the product already had takes its old key, unless a renamed value holds that. */
function keyFor(label: string, option: OptionValues, saved: OptionValues | undefined): string {
  let key = saved?.values.find((value) => filterKey(value.label) === filterKey(label))?.key ?? label;
  while (option.values.some((value) => value.key === key)) key += '+';
  return key;
}

/** A plain product's figures, as the row for its first option value. */
function firstRow(form: ProductValues, saved: ProductValues): VariantRow {
  const values = form.options.map(() => '');
  const savedStock = saved.rows.length === 0 ? readNumber(saved.quantity) : undefined;
  return { ...newRow(values, form), sku: form.sku, quantity: form.quantity || '0', savedStock };
}

/** An option's first value is given to the existing rows. Each later one adds rows, priced like their neighbours. */
export function addValue(form: ProductValues, index: number, label: string, saved: ProductValues): Grid {
  const option = form.options[index];
  if (!option || option.values.some((other) => filterKey(other.label) === filterKey(label)))
    return { options: form.options, rows: form.rows };
  const key = keyFor(label, option, saved.options[index]);
  const options = replaced(form.options, index, { ...option, values: [...option.values, { key, label }] });
  const rows = form.rows.length > 0 ? form.rows : [firstRow(form, saved)];
  const named = rows.map((row) => ({ ...row, values: replaced(row.values, index, key) }));
  const all = option.values.length === 0 ? named : [...rows, ...named.map((row) => newRow(row.values, row))];
  return sortGrid({ options, rows: all.map((row) => asSaved(row, { options, rows: form.rows }, saved)) });
}

export function removeValue({ options, rows }: Grid, index: number, key: string): Grid {
  const option = options[index];
  if (!option) return { options, rows };
  const rest = option.values.filter((other) => other.key !== key);
  const kept = rows.filter((row) => row.values[index] !== key);
  const moved = rows.map((row) => {
    const next = replaced(row.values, index, rest[0]?.key ?? '');
    return rest.length > 0 ? newRow(next, row) : { ...row, values: next };
  });
  return sortGrid({
    options: replaced(options, index, { ...option, values: rest }),
    rows: kept.length > 0 ? kept : moved,
  });
}

export function moveValue({ options, rows }: Grid, index: number, from: number, to: number): Grid {
  const option = options[index];
  const [moved, displaced] = [option?.values[from], option?.values[to]];
  if (!option || !moved || !displaced) return { options, rows };
  const values = replaced(replaced(option.values, from, displaced), to, moved);
  return sortGrid({ options: replaced(options, index, { ...option, values }), rows });
}

export function addRow(form: ProductValues, values: string[], saved: Grid): Grid {
  return sortGrid({
    options: form.options,
    rows: [...form.rows, asSaved(newRow(values, form.rows[0] ?? form), form, saved)],
  });
}

/** The figures of a product that loses its last option: its lowest price and its whole stock. */
export function plainFigures(rows: VariantRow[]): Figures {
  const [cheapest] = [...rows].sort((a, b) => (readNumber(a.price) ?? 0) - (readNumber(b.price) ?? 0));
  return {
    sku: rows.length === 1 ? (cheapest?.sku ?? '') : '',
    price: cheapest?.price ?? '',
    mrp: cheapest?.mrp ?? '',
    weight: cheapest?.weight ?? '',
    quantity: String(rows.reduce((sum, { quantity }) => sum + (readNumber(quantity) ?? 0), 0)),
  };
}

/** The first combinations that have no row. */
export function missingCombinations({ options, rows }: Grid, max: number): string[][] {
  const present = new Set(rows.map((row) => keyOf(row.values)));
  let all: string[][] = [[]];
  for (const { values } of options) {
    all = all
      .flatMap((start) =>
        (values.length > 0 ? values.map(({ key }) => key) : ['']).map((value) => [...start, value]),
      )
      .slice(0, rows.length + max);
  }
  return all.filter((values) => !present.has(keyOf(values))).slice(0, max);
}

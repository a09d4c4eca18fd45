/** How the grid follows its options. What has been typed in a row stays with it. */

import type { ProductValues, VariantRow } from './product-values';

type Grid = Pick<ProductValues, 'options' | 'rows'>;

export function keyOf(values: string[]): string {
  return JSON.stringify(values);
}

export function nameOf(values: string[]): string {
  return values.filter(Boolean).join(' / ');
}

function distinct(rows: VariantRow[]): VariantRow[] {
  const first = new Map<string, VariantRow>();
  for (const row of rows) if (!first.has(keyOf(row.values))) first.set(keyOf(row.values), row);
  return [...first.values()];
}

function inOrder({ options, rows }: Grid): Grid {
  const compare = (a: VariantRow, b: VariantRow): number =>
    options
      .map(
        ({ values }, index) => values.indexOf(a.values[index] ?? '') - values.indexOf(b.values[index] ?? ''),
      )
      .find(Boolean) ?? 0;
  return {
    options,
    rows: distinct(rows)
      .filter((row) => row.values.some(Boolean))
      .sort(compare),
  };
}

function newRow(values: string[], like: Pick<VariantRow, 'price' | 'mrp'>): VariantRow {
  return { values, sku: '', price: like.price, mrp: like.mrp, quantity: '0' };
}

function replaced<Item>(items: Item[], index: number, item: Item): Item[] {
  return items.map((each, place) => (place === index ? item : each));
}

export function addOption({ options, rows }: Grid): Grid {
  return {
    options: [...options, { name: '', values: [] }],
    rows: rows.map((row) => ({ ...row, values: [...row.values, ''] })),
  };
}

export function removeOption({ options, rows }: Grid, index: number): Grid {
  const others = (_: unknown, place: number): boolean => place !== index;
  return inOrder({
    options: options.filter(others),
    rows: rows.map((row) => ({ ...row, values: row.values.filter(others) })),
  });
}

/** An option's first value names the rows that there are. Each later one adds rows, priced like their neighbours. */
export function addValue(form: ProductValues, index: number, value: string): Grid {
  const option = form.options[index];
  if (!option || option.values.some((other) => other.toLowerCase() === value.toLowerCase()))
    return { options: form.options, rows: form.rows };
  const options = replaced(form.options, index, { ...option, values: [...option.values, value] });
  const rows =
    form.rows.length > 0
      ? form.rows
      : [
          {
            ...newRow(
              options.map(() => ''),
              form,
            ),
            sku: form.sku,
            quantity: form.quantity || '0',
          },
        ];
  const named = rows.map((row) => ({ ...row, values: replaced(row.values, index, value) }));
  return inOrder({
    options,
    rows: option.values.length === 0 ? named : [...rows, ...named.map((row) => newRow(row.values, row))],
  });
}

export function removeValue({ options, rows }: Grid, index: number, value: string): Grid {
  const { name = '', values = [] } = options[index] ?? {};
  const rest = values.filter((other) => other !== value);
  const kept = rows.filter((row) => row.values[index] !== value);
  const moved = rows.map((row) => {
    const next = replaced(row.values, index, rest[0] ?? '');
    return rest.length > 0 ? newRow(next, row) : { ...row, values: next };
  });
  return inOrder({
    options: replaced(options, index, { name, values: rest }),
    rows: kept.length > 0 ? kept : moved,
  });
}

/** A row that the product already had comes back as it was. */
export function addRow(form: ProductValues, values: string[], stored: VariantRow[]): Grid {
  const had = stored.find(
    (row) => keyOf(row.values) === keyOf(values) && !form.rows.some(({ _id }) => _id === row._id),
  );
  return inOrder({
    options: form.options,
    rows: [...form.rows, had ?? newRow(values, form.rows[0] ?? form)],
  });
}

/** The first combinations that have no row. */
export function leftOut({ options, rows }: Grid, most: number): string[][] {
  const present = new Set(rows.map((row) => keyOf(row.values)));
  let all: string[][] = [[]];
  for (const { values } of options) {
    all = all
      .flatMap((start) => (values.length > 0 ? values : ['']).map((value) => [...start, value]))
      .slice(0, rows.length + most);
  }
  return all.filter((values) => !present.has(keyOf(values))).slice(0, most);
}

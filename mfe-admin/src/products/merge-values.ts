/** Moves what was typed onto a product that has changed meanwhile, row by row, so an untouched figure stays untouched. */

import { isSame, keepTyped } from '@haat/shared-ui/forms/keep-typed';
import { sortGrid, type Grid } from './combinations';
import type { ProductValues, VariantRow } from './product-values';

function rowWithId({ rows }: Grid, id: string | undefined): VariantRow | undefined {
  return rows.find(({ _id }) => _id === id);
}

function mergeGrid(start: Grid, typed: Grid, latest: Grid): Grid {
  const kept = typed.rows.flatMap((row) => {
    const [was, now] = [rowWithId(start, row._id), rowWithId(latest, row._id)];
    if (!was) return row;
    return now ? keepTyped(was, row, now) : [];
  });
  const rows = [...kept, ...latest.rows.filter(({ _id }) => !rowWithId(start, _id))];
  const options = keepTyped(start.options, typed.options, latest.options).map((option, index) => {
    const values = [...option.values, ...(latest.options[index]?.values ?? [])].filter(
      ({ key }, position, all) =>
        all.findIndex((other) => other.key === key) === position &&
        rows.some((row) => row.values[index] === key),
    );
    return { ...option, values };
  });
  return sortGrid({ options, rows });
}

export function mergeValues(
  start: ProductValues,
  typed: ProductValues,
  latest: ProductValues,
): ProductValues {
  const merged = keepTyped(start, typed, latest);
  const shapeOf = ({ options, rows }: Grid): unknown => [
    options.length,
    rows.map(({ _id, values }) => [_id, values]),
  ];
  const optionsAddedOrRemoved = [typed, latest].some(
    ({ options }) => options.length !== start.options.length,
  );
  // Rows that were made for other options cannot be merged, so the saved ones are kept.
  if (optionsAddedOrRemoved && !isSame(shapeOf(start), shapeOf(latest)))
    return { ...merged, options: latest.options, rows: latest.rows };
  return { ...merged, ...mergeGrid(start, typed, latest) };
}

import type { InsertObject } from 'kysely';
import type { Tables, Trx } from './tables';

const ROWS_PER_STATEMENT = 500;

/** Takes any number of rows, none included, without passing either database's limit on parameters. */
export async function insertRows<Table extends keyof Tables>(
  trx: Trx,
  table: Table,
  rows: InsertObject<Tables, Table>[],
): Promise<void> {
  for (const batch of batchesOf(rows, ROWS_PER_STATEMENT))
    await trx.insertInto(table).values(batch).execute();
}

export function* batchesOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

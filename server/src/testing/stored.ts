import { sql } from 'kysely';
import { schemaAfter, type Schema } from '../platform/database/schema';
import { MIGRATIONS } from '../platform/database/migrate';
import type { TestShop } from './test-shop';

let schema: Promise<Schema> | undefined;
/** A refused call still counts as an attempt. */
const UNWATCHED = ['rate_limits'];

/** Every row that the shop's calls can write, to show that a call changed nothing. */
export async function everythingStored({ db }: TestShop): Promise<Record<string, string[]>> {
  const stored: Record<string, string[]> = {};
  const { tables } = await (schema ??= schemaAfter(Object.keys(MIGRATIONS)));
  for (const { name: table } of tables.filter(({ name }) => !UNWATCHED.includes(name))) {
    const { rows } = await sql`select * from ${sql.table(table)}`.execute(db);
    stored[table] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return stored;
}

export async function rowsWhere({ db }: TestShop, table: string, column: string, value: string) {
  const query = sql<
    Record<string, unknown>
  >`select * from ${sql.table(table)} where ${sql.ref(column)} = ${value}`;
  return (await query.execute(db)).rows;
}

export async function stockOf(t: TestShop, product: { _id: string }) {
  return (await rowsWhere(t, 'variants', 'product_id', product._id))[0]?.stock;
}

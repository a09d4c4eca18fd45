import { sql, type SelectQueryBuilder } from 'kysely';

/** How many rows a query that selects nothing yet would find. */
export async function countOf<Scope, Table extends keyof Scope>(
  query: SelectQueryBuilder<Scope, Table, object>,
): Promise<number> {
  const row = await query.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow();
  return (row as { count: number }).count;
}

import { sql, type SelectQueryBuilder } from 'kysely';

/** Reads a query's rows a page at a time, by falling `seq`. A query with a join must say which table's. */
export function newestFirst<Scope, Table extends keyof Scope, Row>(
  query: SelectQueryBuilder<Scope, Table, Row>,
  seqColumn = 'seq',
): (after: { seq: number } | null, limit: number) => Promise<Row[]> {
  const seq = sql.ref(seqColumn);
  return (after, limit) =>
    (after ? query.where(seq, '<', after.seq) : query).orderBy(seq, 'desc').limit(limit).execute();
}

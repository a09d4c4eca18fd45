import { PostgresIntrospector, sql, type QueryCreator } from 'kysely';
import { BY_KEY } from './by-key';
import type { Db, Tables } from './tables';

/** A query that is built and has not run. */
export interface Query<Result = unknown> {
  execute(): Promise<Result[]>;
  toOperationNode(): { kind: string; returning?: unknown };
}

type RowsOf<Queries extends Query[]> = {
  -readonly [At in keyof Queries]: Awaited<ReturnType<Queries[At]['execute']>>;
};

function givesRows(query: Query): boolean {
  const { kind, returning } = query.toOperationNode();
  return kind === 'SelectQueryNode' || returning !== undefined;
}

async function asOneStatement(db: Db, queries: Query[]): Promise<unknown[][]> {
  const nameOf = (at: number): string => `part_${at}`;
  const parts = queries.reduce<QueryCreator<Tables>>(
    // Kysely types a `with` by its literal name, and these are numbered.
    (creator, query, at) => creator.with(nameOf(at), () => query as never) as never,
    db,
  );
  const columns = queries.map((query, at) => {
    const part = sql.id(nameOf(at));
    const rows = givesRows(query) ? sql`(select json_agg(${part}) from ${part})` : sql`null`;
    return rows.$castTo<unknown[] | null>().as(nameOf(at));
  });
  const row = await parts.selectNoFrom(columns).modifyEnd(BY_KEY).executeTakeFirstOrThrow();
  return queries.map((_query, at) => row[nameOf(at)] ?? []);
}

/**
 * Runs the queries, and gives the rows of each. PostgreSQL gets them as one statement, since a round trip costs more
 * than a small query. So none may read or change a row that another writes, though a new row may refer to another,
 * and a write reports only through `returning`. It is planned once, so each query must find its rows by key.
 */
export async function together<Queries extends Query[]>(
  db: Db,
  ...queries: Queries
): Promise<RowsOf<Queries>> {
  if (db.introspection instanceof PostgresIntrospector)
    return (await asOneStatement(db, queries)) as RowsOf<Queries>;
  const rows = [];
  for (const query of queries) rows.push(await query.execute());
  return rows as RowsOf<Queries>;
}

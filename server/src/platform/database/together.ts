import { sql, type Compilable, type QueryCreator } from 'kysely';
import { builtOnce, isPostgres } from './built-once';
import { BY_KEY } from './by-key';
import type { Db, Tables } from './tables';

/** A query that is built and has not run. */
export interface Query<Result = unknown> extends Compilable {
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

/** Gives one row, with a column for each query that lists its rows. */
function asOneStatement(db: Db, queries: Query[]): Compilable {
  const nameOf = (at: number): string => `part_${at}`;
  const parts = queries.reduce<QueryCreator<Tables>>(
    // Kysely types a `with` by its literal name, and these are numbered.
    (creator, query, at) => creator.with(nameOf(at), () => query as never) as never,
    db,
  );
  const columns = queries.map((query, at) => {
    const part = sql.id(nameOf(at));
    const rows = givesRows(query) ? sql`(select json_agg(${part}) from ${part})` : sql`null`;
    return rows.as(nameOf(at));
  });
  return parts.selectNoFrom(columns).modifyEnd(BY_KEY);
}

/**
 * Makes a function that runs the queries, and gives the rows of each. They are built as `builtOnce` says.
 *
 * PostgreSQL gets them as one statement, since a round trip costs more than a small query. So none may read or change
 * a row that another writes, though a new row may refer to another, and a write reports only through `returning`. It
 * is planned once, so each query must find its rows by key.
 */
export function together<Input, Queries extends Query[]>(
  build: (db: Db, input: Input) => [...Queries],
): (db: Db, input: Input) => Promise<RowsOf<Queries>> {
  const statementsFor = builtOnce<Input>((db, input) =>
    isPostgres(db) ? [asOneStatement(db, build(db, input))] : build(db, input),
  );
  return async (db, input) => {
    const results = [];
    for (const statement of statementsFor(db, input)) results.push((await db.executeQuery(statement)).rows);
    if (!isPostgres(db)) return results as RowsOf<Queries>;
    const columns = results[0]?.[0] as Record<string, unknown[] | null>;
    return Object.values(columns).map((rows) => rows ?? []) as RowsOf<Queries>;
  };
}

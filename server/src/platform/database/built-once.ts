/** Building a query costs more than running a small one, so the frequent ones are built once and reused. */

import { PostgresIntrospector, type Compilable, type CompiledQuery } from 'kysely';
import type { Db } from './tables';

/** A call with more values than this is built afresh, which bounds what is kept. */
const MAX_VALUES = 120;

/** Stands for one of the values while a query is built. */
class Placeholder {
  constructor(readonly index: number) {}

  [Symbol.toPrimitive](): never {
    throw new Error('A query that is built once cannot compute with its values. Pass it the result.');
  }
}

export function isPostgres(db: Db): boolean {
  return db.introspection instanceof PostgresIntrospector;
}

/** The shape is JSON, with each value's index in its place. */
function takeApart(input: unknown): { shape: string; values: unknown[] } {
  const values: unknown[] = [];
  const shape = JSON.stringify(input, (_key, value: unknown) =>
    value === undefined || (value && typeof value === 'object') ? value : values.push(value) - 1,
  );
  return { shape, values };
}

function placeholdersIn(shape: string): unknown {
  return JSON.parse(shape, (_key, value: unknown) =>
    typeof value === 'number' ? new Placeholder(value) : value,
  );
}

/**
 * The input is plain data. `build` runs once for each shape of it, that is, its keys and the lengths of its lists, and
 * gets placeholders for its values. So it may hand a value to a query, but never test it, and must not read the clock.
 */
export function builtOnce<Input>(
  build: (db: Db, input: Input) => Compilable[],
): (db: Db, input: Input) => CompiledQuery[] {
  const built = new Map<string, CompiledQuery[]>();
  const compile = (db: Db, input: Input): CompiledQuery[] => build(db, input).map((query) => query.compile());

  return (db, input) => {
    const { shape, values } = takeApart(input);
    if (values.length > MAX_VALUES) return compile(db, input);
    const key = `${isPostgres(db)} ${shape}`;
    const queries = built.get(key) ?? compile(db, placeholdersIn(shape) as Input);
    built.set(key, queries);
    return queries.map((query) => ({
      ...query,
      parameters: query.parameters.map((each) => (each instanceof Placeholder ? values[each.index] : each)),
    }));
  };
}

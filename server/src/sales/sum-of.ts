import { sql, type RawBuilder } from 'kysely';

/** 0 for no rows. PostgreSQL returns a sum as text unless it is cast. */
export function sumOf(expression: RawBuilder<unknown>): RawBuilder<number> {
  return sql`cast(coalesce(sum(${expression}), 0) as bigint)`;
}

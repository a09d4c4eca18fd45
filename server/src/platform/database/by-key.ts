import { sql } from 'kysely';

const MARK = '/* by key */';

/**
 * For `modifyEnd`, on a frequent query whose best plan is the same for all values. PostgreSQL then plans it once.
 * The query must name its columns, so that a migration cannot change what it gives.
 */
export const BY_KEY = sql.raw(MARK);

export function isByKey(statement: string): boolean {
  return statement.endsWith(MARK);
}

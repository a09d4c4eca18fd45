import { sql, type RawBuilder } from 'kysely';

export function mailTables(): RawBuilder<unknown>[] {
  return [];
}

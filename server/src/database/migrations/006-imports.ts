import { sql, type RawBuilder } from 'kysely';

export function importTables(): RawBuilder<unknown>[] {
  return [];
}

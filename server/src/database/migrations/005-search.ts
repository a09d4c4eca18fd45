import { sql, type RawBuilder } from 'kysely';

export function searchTables(): RawBuilder<unknown>[] {
  return [];
}

import { sql, type RawBuilder } from 'kysely';

export function fulfilmentTables(): RawBuilder<unknown>[] {
  return [];
}

import { sql, type RawBuilder } from 'kysely';

export function invoiceTables(): RawBuilder<unknown>[] {
  return [];
}

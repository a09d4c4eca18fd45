import { sql, type RawBuilder } from 'kysely';

export function handleIndex(): RawBuilder<unknown>[] {
  return [sql`create index products_by_handle on products (lower(handle)) where handle is not null`];
}

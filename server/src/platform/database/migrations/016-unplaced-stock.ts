import { sql, type RawBuilder } from 'kysely';

export function unplacedStockIndex(): RawBuilder<unknown>[] {
  return [
    sql`create index variants_unplaced on variants (product_id) where retired_at is not null and stock > 0`,
  ];
}

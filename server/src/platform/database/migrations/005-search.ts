import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function searchTables({ commits }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`create table product_changes (
      writer ${commits.writerType},
      product_ids text,
      created_at bigint not null
    )`,
    sql`create index changes_by_writer on product_changes (writer)`,
    // A restore makes this table anew, and this row tells a running server that everything has changed.
    sql`insert into product_changes (writer, product_ids, created_at) values (${commits.firstWriter()}, null, 0)`,
  ];
}

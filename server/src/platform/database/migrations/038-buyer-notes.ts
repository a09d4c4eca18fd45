import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function buyerNoteTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`create table buyer_notes (
      seq ${seq},
      id text not null unique,
      buyer_id text not null references users (id),
      author_id text not null references users (id),
      text text not null,
      created_at bigint not null
    )`,
    sql`create index notes_by_buyer on buyer_notes (buyer_id, seq)`,
    // A mail for each order looks the super admins up in every checkout.
    sql`create index users_by_super_admin on users (is_super_admin)`,
  ];
}

import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function mailTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`create table outbox (
      seq ${seq},
      id text not null,
      user_id text not null references users (id),
      kind text not null,
      order_id text references orders (id),
      created_at bigint not null,
      due_at bigint not null,
      refusals integer not null
    )`,
    sql`create table password_resets (
      token_hash text primary key,
      user_id text not null references users (id),
      password_mark text not null,
      expires_at bigint not null
    )`,
  ];
}

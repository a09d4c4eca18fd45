import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from '../dialect';

export function integrationTables({ sequenceType: seq }: Dialect): RawBuilder<unknown>[] {
  return [
    sql`create table services (
      seq ${seq},
      id text not null unique,
      name text not null unique,
      url text not null,
      secret text not null,
      created_at bigint not null
    )`,
    sql`create table api_keys (
      seq ${seq},
      id text not null unique,
      label text not null,
      token_hash text not null unique,
      scopes text not null,
      user_id text not null references users (id),
      created_at bigint not null,
      revoked_at bigint
    )`,
    sql`create table webhooks (
      seq ${seq},
      id text not null unique,
      url text not null,
      events text not null,
      secret text not null,
      created_at bigint not null
    )`,
    // No foreign key: an order must not fail because a webhook is deleted at that moment.
    sql`create table webhook_outbox (
      seq ${seq},
      id text not null unique,
      webhook_id text not null,
      event text not null,
      body text not null,
      created_at bigint not null,
      due_at bigint,
      tries integer not null,
      delivered_at bigint,
      outcome text not null
    )`,
    sql`create index webhook_outbox_due on webhook_outbox (webhook_id, due_at) where due_at is not null`,
    sql`create index webhook_outbox_by_age on webhook_outbox (created_at)`,
  ];
}

import { sql, type RawBuilder } from 'kysely';

export function importTables(): RawBuilder<unknown>[] {
  return [
    sql`create table imports (
      id text primary key,
      file_name text not null,
      actor_id text not null references users (id),
      options text not null,
      status text not null,
      run integer not null,
      progress text,
      report text,
      failure text,
      created_at bigint not null,
      heard_at bigint not null
    )`,
  ];
}

import { sql, type RawBuilder } from 'kysely';

export function synonymAndCountTables(): RawBuilder<unknown>[] {
  return [
    sql`create table search_synonyms (position integer primary key, words text not null)`,
    sql`create table search_counts (
      day integer not null,
      words text not null,
      searches integer not null,
      found_nothing integer not null,
      primary key (day, words)
    )`,
  ];
}

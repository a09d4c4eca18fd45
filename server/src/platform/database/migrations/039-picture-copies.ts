import { sql, type RawBuilder } from 'kysely';

export function pictureCopyRounds(): RawBuilder<unknown>[] {
  return [
    sql`alter table pictures add column next_round integer`,
    sql`create index pictures_by_next_round on pictures (next_round) where next_round is not null`,
  ];
}

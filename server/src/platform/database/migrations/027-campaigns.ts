import { sql, type RawBuilder } from 'kysely';

export function orderCampaigns(): RawBuilder<unknown>[] {
  return [sql`alter table orders add column campaign text`];
}

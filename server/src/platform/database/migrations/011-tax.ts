import { sql, type RawBuilder } from 'kysely';

export function taxTables(): RawBuilder<unknown>[] {
  return [
    sql`alter table documents add column round_off_paise bigint not null default 0`,
    sql`alter table document_lines add column round_off_paise bigint not null default 0`,
    sql`create table unconfirmed_series (kind text primary key)`,
    sql`create table numbering_holds (order_id text primary key references orders (id))`,

    // A seller who has already saved details without a GSTIN stops collecting tax.
    sql`update store_settings
      set facts = case when facts = '{}' then '{"collectsTax":false}' else '{"hasContact":true,"collectsTax":false}' end
      where section = 'seller' and value like '%"gstin":""%'
        and not (value like '%"legalName":""%' and value like '%"address":""%' and value like '%"stateCode":""%')`,
  ];
}

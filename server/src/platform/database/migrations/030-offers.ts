import { sql } from 'kysely';
import type { Dialect } from '../dialect';
import type { Db } from '../tables';

const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xff10];

/** A copy of `mobileKeyOf`, because a released migration must not change. */
function mobileKey(address: string): string {
  const { mobile = '' } = JSON.parse(address) as { mobile?: string };
  const digits = Array.from(mobile, (character) => character.charCodeAt(0)).flatMap((code) =>
    ZEROS.filter((zero) => code >= zero && code <= zero + 9).map((zero) => code - zero),
  );
  return digits.length < 10 ? '' : digits.slice(-10).join('');
}

async function fillMobileKeys(db: Db): Promise<void> {
  for (let after = ''; ;) {
    const orders = await db
      .selectFrom('orders')
      .select(['id', 'shipping_address'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(500)
      .execute();
    const last = orders.at(-1);
    if (!last) return;
    const values = orders.map(({ id, shipping_address }) => sql`(${id}, ${mobileKey(shipping_address)})`);
    await sql`with given (id, mobile_key) as (values ${sql.join(values)})
      update orders set mobile_key = given.mobile_key from given where orders.id = given.id`.execute(db);
    after = last.id;
  }
}

export function offerTables({ sequenceType: seq }: Dialect): { execute(db: Db): Promise<unknown> }[] {
  return [
    sql`create table offers (
      seq ${seq},
      id text not null unique,
      code text unique,
      name text not null,
      terms text not null,
      max_uses integer,
      max_uses_per_buyer integer,
      first_order_only integer not null,
      starts_on text,
      ends_on text,
      show_in_cart integer not null,
      paused integer not null,
      uses integer not null,
      search_text text not null,
      created_at bigint not null,
      updated_at bigint not null
    )`,
    sql`create index offers_shown on offers (show_in_cart)`,
    sql`alter table orders add column discount_paise bigint not null default 0`,
    sql`alter table orders add column delivery_paise bigint not null default 0`,
    sql`alter table orders add column cod_fee_paise bigint not null default 0`,
    sql`alter table orders add column round_off_paise bigint not null default 0`,
    sql`alter table orders add column offer_id text`,
    sql`alter table orders add column terms text`,
    sql`alter table orders add column buyer_gstin text not null default ''`,
    sql`alter table orders add column business_name text not null default ''`,
    sql`alter table orders add column mobile_key text not null default ''`,
    { execute: fillMobileKeys },
    sql`create index orders_by_mobile on orders (mobile_key, created_at)`,
    sql`create index orders_by_offer on orders (offer_id) where offer_id is not null`,
    sql`alter table order_lines add column discount_paise bigint not null default 0`,
    sql`alter table order_lines add column charges_paise bigint not null default 0`,
    sql`alter table order_lines add column charges_tax_paise bigint not null default 0`,
    sql`alter table documents add column buyer_gstin text not null default ''`,
    sql`alter table document_lines add column discount_paise bigint not null default 0`,
  ];
}

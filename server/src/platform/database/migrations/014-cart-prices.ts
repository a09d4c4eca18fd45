import { sql, type RawBuilder } from 'kysely';

/** The price that the shopper last saw, so that a change can be announced on any device. Null for older lines. */
export function cartPrices(): RawBuilder<unknown>[] {
  return [sql`alter table cart_lines add column seen_price_paise bigint`];
}

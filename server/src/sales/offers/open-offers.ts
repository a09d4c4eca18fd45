/** Which offers a buyer may use, whatever is in the cart. */

import type { OfferTerms } from '@haat/shared-contracts/offers/offer';
import { SOLD_STATUSES } from '@haat/shared-contracts/orders/order-status';
import type { OfferName } from '@haat/shared-contracts/pricing/amounts';
import type { RefusedCoupon } from '@haat/shared-contracts/pricing/quote';
import { sql } from 'kysely';
import { startOfIndiaDate } from '../../platform/database/india-time';
import type { Db } from '../../platform/database/tables';
import { isShown, nameOf, stateOf, termsOf, type OfferRow } from './offers';

export interface OpenOffer extends OfferName {
  terms: OfferTerms;
}

export interface OfferSeeker {
  /** Each is empty while it is not known. */
  buyerId: string;
  mobileKey: string;
  /** As `normalizeCode` gives it, or empty. */
  code: string;
  /** Called before the buyer's orders are counted, so that an order can keep out others by the same mobile. */
  beforeCounting?: () => Promise<void>;
}

/** How many of the buyer's orders used each offer. Those with no offer are under null. */
type OrderCounts = Map<string | null, number>;

const DAY = new Intl.DateTimeFormat('en-IN', { dateStyle: 'long', timeZone: 'Asia/Kolkata' });
const dayName = (date: string | null): string => DAY.format(startOfIndiaDate(date ?? ''));

export async function countOrdersOf(
  db: Db,
  { buyerId, mobileKey, beforeCounting }: Omit<OfferSeeker, 'code'>,
): Promise<OrderCounts> {
  await beforeCounting?.();
  const rows = await db
    .selectFrom('orders')
    .select(['offer_id', sql<number>`count(*)`.as('orders')])
    .where((eb) =>
      eb.or([eb('buyer_id', '=', buyerId), ...(mobileKey ? [eb('mobile_key', '=', mobileKey)] : [])]),
    )
    // Appending '' stops SQLite from using the index on status, which would read every order.
    .where(sql<string>`status || ''`, 'in', SOLD_STATUSES)
    .groupBy('offer_id')
    .execute();
  return new Map(rows.map(({ offer_id, orders }) => [offer_id, orders]));
}

export function refuseCode(code: string, reason: RefusedCoupon['reason'], why: string): RefusedCoupon {
  return { code, reason, message: `The code ${code} ${why}` };
}

export const USED_UP = 'has been used up';

function obstacle(
  row: OfferRow,
  counts: OrderCounts,
  now: number,
): [RefusedCoupon['reason'], string] | undefined {
  const state = stateOf(row, now);
  if (state === 'paused') return ['ended', 'is not available at present'];
  if (state === 'ended') return ['ended', `ended on ${dayName(row.ends_on)}`];
  if (state === 'scheduled') return ['not-started', `starts on ${dayName(row.starts_on)}`];
  if (state === 'used-up') return ['used-up', USED_UP];
  if (row.first_order_only && counts.size > 0)
    return ['not-first-order', 'is for a first order, and this account or mobile number has ordered before'];
  const limit = row.max_uses_per_buyer;
  if (limit === null || (counts.get(row.id) ?? 0) < limit) return undefined;
  const times = limit === 1 ? '' : ` ${limit} times`;
  return ['already-used', `has already been used${times} by this account or mobile number`];
}

/** Oldest first. `refused` says why the code that was given is not among them. */
export async function openOffers(
  db: Db,
  seeker: OfferSeeker,
  now: number,
): Promise<{ offers: OpenOffer[]; refused: RefusedCoupon | null }> {
  const { code } = seeker;
  const rows = await db
    .selectFrom('offers')
    .selectAll()
    .where((eb) => eb.or([isShown(eb, now), eb('code', '=', code)]))
    .execute();
  const limitsBuyers = rows.some((row) => row.first_order_only || row.max_uses_per_buyer !== null);
  const counts: OrderCounts = limitsBuyers ? await countOrdersOf(db, seeker) : new Map<null, number>();
  const given = rows.find((row) => row.code === code);
  const fault = given
    ? obstacle(given, counts, now)
    : (['unknown', 'does not exist. Check its spelling'] as const);
  return {
    offers: rows
      .filter((row) => !obstacle(row, counts, now))
      .sort((a, b) => a.seq - b.seq)
      .map((row) => ({ ...nameOf(row), terms: termsOf(row) })),
    refused: code && fault ? refuseCode(code, fault[0], fault[1]) : null,
  };
}

import { toRupees } from '@haat/shared-contracts/money';
import type { Offer, OfferTerms } from '@haat/shared-contracts/offers/offer';
import { describeOffer } from '@haat/shared-contracts/offers/describe-offer';
import type { OfferState } from '@haat/shared-contracts/offers/offer-rules';
import { SOLD_STATUSES } from '@haat/shared-contracts/orders/order-status';
import type { OfferName } from '@haat/shared-contracts/pricing/amounts';
import { sql, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import { pickedProducts } from '../../catalog/picked-products';
import { countOf } from '../../platform/database/count';
import { indiaDate } from '../../platform/database/india-time';
import { newestFirst } from '../../platform/database/newest-first';
import { matchesSearch } from '../../platform/database/search';
import type { Db, Row, Tables } from '../../platform/database/tables';
import { timestampsOf } from '../../platform/database/timestamps';
import { notFound } from '../../platform/errors/refusal';
import type { List } from '../../platform/http/lists';
import { sumOf } from '../sum-of';

export type OfferRow = Row<'offers'>;

export function termsOf(row: OfferRow): OfferTerms {
  return JSON.parse(row.terms) as OfferTerms;
}

export function nameOf(row: OfferRow): OfferName {
  return { _id: row.id, code: row.code, title: row.name || describeOffer(termsOf(row)) };
}

export function stateOf(row: OfferRow, now: number): OfferState {
  const today = indiaDate(now);
  if (row.ends_on !== null && row.ends_on < today) return 'ended';
  if (row.paused) return 'paused';
  if (row.starts_on !== null && row.starts_on > today) return 'scheduled';
  return row.max_uses !== null && row.uses >= row.max_uses ? 'used-up' : 'active';
}

/** The automatic offers and the codes that the cart shows, unless they are paused or have ended. */
export function isShown(eb: ExpressionBuilder<Tables, 'offers'>, now: number): Expression<SqlBool> {
  const notEnded = eb.or([eb('ends_on', 'is', null), eb('ends_on', '>=', indiaDate(now))]);
  return eb.and([eb('show_in_cart', '=', 1), eb('paused', '=', 0), notEnded]);
}

async function toOffer(db: Db, row: OfferRow): Promise<Offer> {
  const terms = termsOf(row);
  const { sales, discount } = await db
    .selectFrom('orders')
    .select(sumOf(sql`total_paise + tax_paise`).as('sales'))
    .select(sumOf(sql`discount_paise`).as('discount'))
    .where('offer_id', '=', row.id)
    .where('status', 'in', SOLD_STATUSES)
    .executeTakeFirstOrThrow();
  return {
    ...nameOf(row),
    ...terms,
    name: row.name,
    maxUses: row.max_uses,
    maxUsesPerBuyer: row.max_uses_per_buyer,
    firstOrderOnly: row.first_order_only === 1,
    startsOn: row.starts_on,
    endsOn: row.ends_on,
    showInCart: row.show_in_cart === 1,
    paused: row.paused === 1,
    state: stateOf(row, Date.now()),
    products: await pickedProducts(db, terms.productIds),
    uses: row.uses,
    sales: toRupees(sales),
    discountGiven: toRupees(discount),
    ...timestampsOf(row),
  };
}

export async function getOffer(db: Db, id: string): Promise<Offer> {
  const row = await db.selectFrom('offers').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('offer');
  return toOffer(db, row);
}

export function offerList(db: Db, query = ''): List<OfferRow, Offer> {
  const matching = db.selectFrom('offers').where(matchesSearch('offers', query));
  return {
    order: 'newest',
    count: () => countOf(matching),
    rows: newestFirst(matching.selectAll()),
    present: (rows) => Promise.all(rows.map((row) => toOffer(db, row))),
  };
}

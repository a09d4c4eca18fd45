import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import type { StaffRole } from '@haat/shared-contracts/api/access';
import { toRupees } from '@haat/shared-contracts/money';
import type { OrderFilters } from '@haat/shared-contracts/orders/inputs';
import type { Campaign, Order, OrderLine } from '@haat/shared-contracts/orders/order';
import { OPEN_STATUSES } from '@haat/shared-contracts/orders/order-status';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { countOf } from '../../platform/database/count';
import { DAY_MS, startOfIndiaDate } from '../../platform/database/india-time';
import { newestFirst } from '../../platform/database/newest-first';
import { groupBy } from '../../platform/database/rows';
import { contains, matchesSearch } from '../../platform/database/search';
import type { Db, Row } from '../../platform/database/tables';
import { timestampsOf } from '../../platform/database/timestamps';
import { notFound } from '../../platform/errors/refusal';
import type { List } from '../../platform/http/lists';
import { trackingUrlOf } from '../couriers/tracking-url';
import { amountsOf, lineAmountsOf } from '../pricing/amounts';
import { storedLinePrice, storedPrice, storedTerms } from '../pricing/stored-price';
import { countOrders } from './order-counts';

/** Who looks at or changes an order. */
export interface Actor {
  _id: string;
  isSuperAdmin: boolean;
  staffRole?: StaffRole;
  /** Set only in a call that lists their staff role. In any other, a packer or an accountant is a shopper. */
  asStaff?: true;
}

export function actsForShop(actor: Actor): boolean {
  return actor.isSuperAdmin || actor.asStaff === true;
}

function toLine(row: Row<'order_lines'>): OrderLine {
  const product = { _id: row.product_id, title: row.title, imageUrl: row.image_url };
  return {
    ...product,
    product,
    brand: row.brand,
    categoryName: row.category_name,
    variant: row.variant_id,
    options: JSON.parse(row.options) as OrderLine['options'],
    sku: row.sku,
    ...lineAmountsOf(storedLinePrice(row)),
  };
}

function termsShown(row: Row<'orders'>): Pick<Order, 'offer' | 'deliveryDate'> {
  const { offer, deliveryDate } = storedTerms(row);
  return {
    ...(offer && { offer: { _id: offer._id, code: offer.code, title: offer.title } }),
    ...(deliveryDate && { deliveryDate }),
  };
}

export function toOrder(row: Row<'orders'>, lines: Row<'order_lines'>[], refunded?: number): Order {
  return {
    _id: row.id,
    products: lines.map(toLine),
    ...amountsOf(storedPrice(row, lines)),
    ...termsShown(row),
    ...(refunded !== undefined && { refunded }),
    ...(row.buyer_gstin && { gstin: row.buyer_gstin, businessName: row.business_name }),
    paymentType: row.payment_type,
    orderStatus: row.status,
    orderBy: { _id: row.buyer_id, username: row.buyer_name },
    shippingAddress: JSON.parse(row.shipping_address) as AddressFields,
    courier: row.courier,
    trackingNumber: row.tracking_number,
    ...(trackingUrlOf(row) && { trackingUrl: trackingUrlOf(row) }),
    ...(row.parcel_state && { parcelState: row.parcel_state }),
    ...(row.exchange_for && { exchange: { forOrder: row.exchange_for, credit: toRupees(row.credit_paise) } }),
    ...(row.campaign && { campaign: JSON.parse(row.campaign) as Campaign }),
    ...timestampsOf(row),
    __v: row.version,
  };
}

/** In rupees, for each order that has a return. */
async function refundsOf(db: Db, rows: Row<'orders'>[]): Promise<Map<string, number>> {
  const ids = rows.filter(({ status }) => status === 'Delivered').map(({ id }) => id);
  if (ids.length === 0) return new Map();
  const refunds = await db
    .selectFrom('order_returns')
    .innerJoin('return_lines', 'return_id', 'order_returns.id')
    .select(['order_id', sql<number>`cast(sum(taxable_paise + tax_paise) as bigint)`.as('paise')])
    .where('order_id', 'in', ids)
    .groupBy('order_id')
    .execute();
  return new Map(refunds.map(({ order_id, paise }) => [order_id, toRupees(paise)]));
}

export async function ordersOf(db: Db, rows: Row<'orders'>[]): Promise<Order[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const lines = await db
    .selectFrom('order_lines')
    .selectAll()
    .where('order_id', 'in', ids)
    .orderBy('position')
    .execute();
  const linesOf = groupBy(lines, (line) => line.order_id);
  const refunds = await refundsOf(db, rows);
  return rows.map((row) => toOrder(row, linesOf.get(row.id) ?? [], refunds.get(row.id)));
}

/** Anyone but its buyer and those who act for the shop gets a 404. */
export async function getOrder(db: Db, id: string, actor: Actor): Promise<Order> {
  const [order] = await ordersOf(
    db,
    await db.selectFrom('orders').selectAll().where('id', '=', id).execute(),
  );
  if (!order || !(actsForShop(actor) || order.orderBy._id === actor._id)) throw notFound('order');
  return order;
}

/** A query that is a mobile number, however it is spaced, or a tracking number also finds the order that has it. */
export function matchesOrder(query = ''): RawBuilder<SqlBool> {
  const compact = query.replace(/[\s()-]/g, '').toLowerCase();
  if (compact.length < 4 || !/\d/.test(compact)) return matchesSearch('orders', query);
  const [, mobile] = /^(?:\+?91|0)?(\d{10})$/.exec(compact) ?? [];
  return sql`(${matchesSearch('orders', query)}
    or ${contains(sql`lower(replace(replace(tracking_number, ' ', ''), '-', ''))`, compact)}
    or ${mobile ? contains(sql`replace(replace(shipping_address, ' ', ''), '-', '')`, mobile) : sql`false`})`;
}

/** Newest first. Without a search, neither a page nor the count takes longer as the shop gains orders. */
export function orderList(
  db: Db,
  filters: OrderFilters & { buyerId?: string } = {},
): List<Row<'orders'>, Order> {
  const { q, status, from, to, buyerId } = filters;
  const start = from ? startOfIndiaDate(from) : undefined;
  const end = to ? startOfIndiaDate(to) + DAY_MS : undefined;
  let found = db.selectFrom('orders').where(matchesOrder(q));
  if (buyerId) found = found.where('buyer_id', '=', buyerId);
  if (status) found = found.where('status', '=', status);
  if (start !== undefined) found = found.where('created_at', '>=', start);
  const matching = end === undefined ? found : found.where('created_at', '<', end);
  const common = {
    count: () => (q || buyerId ? countOf(matching) : countOrders(db, { status, start, end })),
    present: (rows: Row<'orders'>[]) => ordersOf(db, rows),
  };

  if (!status && !from && !to) {
    return {
      ...common,
      order: 'newest',
      rows: newestFirst(matching.selectAll()),
    };
  }
  return {
    ...common,
    order: 'placed',
    sortValue: (row) => row.created_at,
    // With two upper bounds, SQLite might seek by the further one.
    rows: (after, limit) =>
      (after && after.value < (end ?? Infinity)
        ? found.where(sql<SqlBool>`(created_at, seq) < (${after.value}, ${after.seq})`)
        : matching
      )
        .selectAll()
        .orderBy('created_at', 'desc')
        .orderBy('seq', 'desc')
        .limit(limit)
        .execute(),
  };
}

export function countOpenOrders(db: Db, buyerId: string): Promise<number> {
  return countOf(
    db.selectFrom('orders').where('buyer_id', '=', buyerId).where('status', 'in', OPEN_STATUSES),
  );
}

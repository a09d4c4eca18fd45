import type { AddressFields, Order, OrderLine } from '@haat/shared-contracts/entities';
import { toRupees, totalsToRupees } from '@haat/shared-contracts/money';
import { ORDER_STATUSES, STATUS_RULES } from '@haat/shared-contracts/order-status';
import { countOf } from '../database/count';
import { groupBy } from '../database/rows';
import { matchesSearch } from '../database/search';
import type { Db, Row } from '../database/tables';
import { timestampsOf } from '../database/timestamps';
import type { List } from '../http/lists';
import { notFound } from '../http/refusal';

/** Who looks at or changes an order. */
export interface Actor {
  _id: string;
  isSuperAdmin: boolean;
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
    count: row.count,
    price: toRupees(row.price_paise),
    taxRate: row.tax_rate / 100,
    taxIncluded: row.tax_included === 1,
  };
}

async function ordersOf(db: Db, rows: Row<'orders'>[]): Promise<Order[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const lines = await db
    .selectFrom('order_lines')
    .selectAll()
    .where('order_id', 'in', ids)
    .orderBy('position')
    .execute();
  const linesOf = groupBy(lines, (line) => line.order_id);
  return rows.map((row) => ({
    _id: row.id,
    products: (linesOf.get(row.id) ?? []).map(toLine),
    ...totalsToRupees({
      totalPaise: row.total_paise,
      taxPaise: row.tax_paise,
      grandTotalPaise: row.total_paise + row.tax_paise,
    }),
    paymentType: row.payment_type,
    orderStatus: row.status,
    orderBy: { _id: row.buyer_id, username: row.buyer_name },
    shippingAddress: JSON.parse(row.shipping_address) as AddressFields,
    ...timestampsOf(row),
    __v: row.version,
  }));
}

/** To anyone but its buyer and the super admins, an order does not exist. */
export async function getOrder(db: Db, id: string, actor: Actor): Promise<Order> {
  const [order] = await ordersOf(
    db,
    await db.selectFrom('orders').selectAll().where('id', '=', id).execute(),
  );
  if (!order || !(actor.isSuperAdmin || order.orderBy._id === actor._id)) throw notFound('order');
  return order;
}

export function orderList(db: Db, search?: string, buyerId?: string): List<Row<'orders'>, Order> {
  const found = db.selectFrom('orders').where(matchesSearch('orders', search));
  const matching = buyerId ? found.where('buyer_id', '=', buyerId) : found;
  return {
    order: 'newest',
    count: () => countOf(matching),
    rows: (after, limit) =>
      (after ? matching.where('seq', '<', after.seq) : matching)
        .selectAll()
        .orderBy('seq', 'desc')
        .limit(limit)
        .execute(),
    present: (rows) => ordersOf(db, rows),
  };
}

export function countOpenOrders(db: Db, buyerId: string): Promise<number> {
  const onTheirWay = ORDER_STATUSES.filter((status) => STATUS_RULES[status].onItsWay);
  return countOf(db.selectFrom('orders').where('buyer_id', '=', buyerId).where('status', 'in', onTheirWay));
}

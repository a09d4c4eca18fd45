import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import type { Campaign, Order } from '@haat/shared-contracts/orders/order';
import { NO_CHARGES, priceOrder, type OrderPrice } from '@haat/shared-contracts/pricing/price-order';
import { mobileKeyOf } from '@haat/shared-contracts/text/digits';
import type { UserName } from '@haat/shared-contracts/users/user';
import type { Insertable } from 'kysely';
import { createHash } from 'node:crypto';
import { moveStock } from '../../catalog/stock/stock-ledger';
import type { Dialect } from '../../platform/database/dialect';
import { searchText } from '../../platform/database/search';
import type { Row, Tables, Trx } from '../../platform/database/tables';
import { together } from '../../platform/database/together';
import { pricingLine, type SoldLine } from '../pricing/pricing-lines';
import { lineColumns, priceColumns, type OrderTerms } from '../pricing/stored-price';
import { addCountsQuery, placedCount } from './order-counts';
import { nextOrderId } from './order-id';
import { toOrder } from './orders';

export interface NewOrder {
  buyer: UserName;
  address: AddressFields;
  lines: SoldLine[];
  /** Left out, the lines are sold as listed, with no charges. */
  price?: OrderPrice;
  terms?: OrderTerms;
  placedAt: number;
  gstin?: string;
  businessName?: string;
  /** Who entered the order, if not its buyer. */
  actorId?: string;
  /** Further columns of the order's row. */
  columns?: Partial<Insertable<Tables['orders']>>;
  idempotencyKey?: string;
  campaign?: Campaign;
}

/** The same for the same goods and counts, in whatever order and at whatever prices. */
export function fingerprintOf(lines: { variantId: string; count: number }[]): string {
  const parts = lines.map(({ variantId, count }) => `${variantId}x${count}`).sort();
  return createHash('sha256').update(parts.join()).digest('base64url');
}

export function fingerprintOfSold(lines: SoldLine[]): string {
  return fingerprintOf(lines.map(({ variant, count }) => ({ variantId: variant._id, count })));
}

export function orderSearchText(buyer: UserName, address: AddressFields, goods: { title: string }[]): string {
  return searchText(buyer.username, address.name, ...goods.map(({ title }) => title));
}

export function priceOf({ lines, price }: NewOrder): OrderPrice {
  return price ?? priceOrder(lines.map(pricingLine), NO_CHARGES);
}

export function copyLines(orderId: string, lines: SoldLine[], price: OrderPrice): Row<'order_lines'>[] {
  return price.lines.map((linePrice, position) => {
    // There is one price for each line.
    const { product, variant } = lines[position] as SoldLine;
    return {
      order_id: orderId,
      position,
      product_id: product._id,
      variant_id: variant._id,
      title: product.title,
      image_url: variant.imageUrl ?? product.imageUrl,
      brand: product.brand,
      category_name: product.categoryObj.name,
      options: JSON.stringify(variant.options),
      sku: variant.sku,
      hsn: product.hsn,
      ...lineColumns(linePrice),
    };
  });
}

export function orderRow(
  { seq, id }: { seq: number; id: string },
  order: NewOrder,
  price: OrderPrice,
): Insertable<Tables['orders']> {
  const { buyer, lines, placedAt, gstin = '' } = order;
  const { name, mobile, flat, landmark, street, city, state, country, pinCode } = order.address;
  const terms = JSON.stringify(order.terms ?? {});
  return {
    seq,
    id,
    buyer_id: buyer._id,
    buyer_name: buyer.username,
    buyer_gstin: gstin,
    business_name: gstin && (order.businessName ?? ''),
    shipping_address: JSON.stringify({ name, mobile, flat, landmark, street, city, state, country, pinCode }),
    mobile_key: mobileKeyOf(mobile),
    ...priceColumns(price),
    offer_id: order.terms?.offer?._id ?? null,
    terms: terms === '{}' ? null : terms,
    payment_type: 'COD',
    status: 'Order Placed',
    version: 0,
    idempotency_key: order.idempotencyKey ?? null,
    campaign: order.campaign ? JSON.stringify(order.campaign) : null,
    fingerprint: fingerprintOfSold(lines),
    search_text: orderSearchText(
      buyer,
      order.address,
      lines.map(({ product }) => product),
    ),
    created_at: placedAt,
    updated_at: placedAt,
    ...order.columns,
  };
}

interface OrderRows {
  order: Insertable<Tables['orders']>;
  lines: Row<'order_lines'>[];
  history: Insertable<Tables['order_history']>;
  count: Row<'order_counts'>;
}

const insertOrder = together((db, { order, lines, history, count }: OrderRows) => [
  db.insertInto('orders').values(order).returningAll(),
  db.insertInto('order_lines').values(lines),
  db.insertInto('order_history').values(history),
  addCountsQuery(db, [count]),
]);

/** Writes an order that has been checked, with its own copy of all that it shows, and takes its stock. The caller has locked its products. */
export async function recordOrder(trx: Trx, dialect: Dialect, order: NewOrder): Promise<Order> {
  const { lines, placedAt, actorId = order.buyer._id } = order;
  const { seq, id } = await nextOrderId(trx, dialect);
  const price = priceOf(order);
  const lineRows = copyLines(id, lines, price);
  const [[row]] = await insertOrder(trx, {
    order: orderRow({ seq, id }, order, price),
    lines: lineRows,
    history: { order_id: id, status: 'Order Placed', actor_id: actorId, created_at: placedAt },
    count: placedCount(seq, placedAt),
  });
  const moves = lines.map(({ product, variant, count }) => ({
    productId: product._id,
    variantId: variant._id,
    change: -count,
    orderId: id,
  }));
  await moveStock(trx, moves, 'order', actorId);
  return toOrder(row as Row<'orders'>, lineRows);
}

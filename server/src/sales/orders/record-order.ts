import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import {
  lineTotalsInPaise,
  toHundredths,
  toPaise,
  totalsInPaise,
  type PricedLine,
} from '@haat/shared-contracts/money';
import type { Campaign } from '@haat/shared-contracts/orders/order';
import type { UserName } from '@haat/shared-contracts/users/user';
import { createHash } from 'node:crypto';
import { moveStock } from '../../catalog/stock/stock-ledger';
import type { Dialect } from '../../platform/database/dialect';
import { insertRows } from '../../platform/database/rows';
import { searchText } from '../../platform/database/search';
import type { Row, Trx } from '../../platform/database/tables';
import type { SoldLine } from './check-order';
import { countPlaced } from './order-counts';
import { nextOrderId } from './order-id';

export interface NewOrder {
  buyer: UserName;
  address: AddressFields;
  lines: SoldLine[];
  placedAt: number;
  idempotencyKey?: string;
  campaign?: Campaign;
}

/** The same for the same goods and counts, in whatever order and at whatever prices. */
export function fingerprintOf(lines: { variantId: string; count: number }[]): string {
  const parts = lines.map(({ variantId, count }) => `${variantId}x${count}`).sort();
  return createHash('sha256').update(parts.join()).digest('base64url');
}

export function orderSearchText(buyer: UserName, address: AddressFields, goods: { title: string }[]): string {
  return searchText(buyer.username, address.name, ...goods.map(({ title }) => title));
}

export function pricedLines(lines: SoldLine[]): PricedLine[] {
  return lines.map(({ variant, count }) => ({ ...variant, pricePaise: toPaise(variant.price), count }));
}

export function copyLines(orderId: string, lines: SoldLine[]): Row<'order_lines'>[] {
  const totals = lineTotalsInPaise(pricedLines(lines));
  return lines.map(({ product, variant, count }, position) => ({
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
    count,
    price_paise: toPaise(variant.price),
    tax_rate: toHundredths(variant.taxRate),
    tax_included: variant.taxIncluded ? 1 : 0,
    tax_paise: totals[position]?.taxPaise ?? 0,
  }));
}

/** Writes an order that has been checked, with its own copy of all that it shows, and takes its stock. */
export async function recordOrder(trx: Trx, dialect: Dialect, order: NewOrder): Promise<string> {
  const { buyer, lines, placedAt } = order;
  const { name, mobile, flat, landmark, street, city, state, country, pinCode } = order.address;
  const { seq, id } = await nextOrderId(trx, dialect);
  const totals = totalsInPaise(pricedLines(lines));
  await trx
    .insertInto('orders')
    .values({
      seq,
      id,
      buyer_id: buyer._id,
      buyer_name: buyer.username,
      shipping_address: JSON.stringify({
        name,
        mobile,
        flat,
        landmark,
        street,
        city,
        state,
        country,
        pinCode,
      }),
      total_paise: totals.totalPaise,
      tax_paise: totals.taxPaise,
      payment_type: 'COD',
      status: 'Order Placed',
      version: 0,
      idempotency_key: order.idempotencyKey ?? null,
      campaign: order.campaign ? JSON.stringify(order.campaign) : null,
      fingerprint: fingerprintOf(lines.map(({ variant, count }) => ({ variantId: variant._id, count }))),
      search_text: orderSearchText(
        buyer,
        order.address,
        lines.map(({ product }) => product),
      ),
      created_at: placedAt,
      updated_at: placedAt,
    })
    .execute();
  await insertRows(trx, 'order_lines', copyLines(id, lines));
  await insertRows(trx, 'order_history', [
    { order_id: id, status: 'Order Placed', actor_id: buyer._id, created_at: placedAt },
  ]);
  const moves = lines.map(({ product, variant, count }) => ({
    productId: product._id,
    variantId: variant._id,
    change: -count,
    orderId: id,
  }));
  await moveStock(trx, moves, 'order', buyer._id);
  await countPlaced(trx, seq, placedAt);
  return id;
}

import { createHash } from 'node:crypto';
import type { AddressFields, UserName } from '@haat/shared-contracts/entities';
import { TAX_PERCENT, taxOn, toPaise, totalsInPaise } from '@haat/shared-contracts/money';
import { moveStock } from '../catalog/stock-ledger';
import type { Dialect } from '../database/dialect';
import { insertRows } from '../database/rows';
import { searchText } from '../database/search';
import type { Row, Trx } from '../database/tables';
import type { SoldLine } from './check-order';
import { newOrderId } from './order-id';

export interface NewOrder {
  buyer: UserName;
  address: AddressFields;
  lines: SoldLine[];
  placedAt: number;
  idempotencyKey?: string;
}

/** The same for the same goods and counts, in whatever order and at whatever prices. */
export function fingerprintOf(lines: { variantId: string; count: number }[]): string {
  const parts = lines.map(({ variantId, count }) => `${variantId}x${count}`).sort();
  return createHash('sha256').update(parts.join()).digest('base64url');
}

/** Each line's tax is what it adds to the tax so far, so the lines add up to the order's tax exactly. */
function copyLines(orderId: string, lines: SoldLine[]): Row<'order_lines'>[] {
  let subtotal = 0;
  return lines.map(({ product, variant, count }, position) => {
    const taxBefore = taxOn(subtotal);
    subtotal += toPaise(variant.price) * count;
    return {
      order_id: orderId,
      position,
      product_id: product._id,
      variant_id: variant._id,
      title: product.title,
      image_url: product.imageUrl,
      brand: product.brand,
      category_name: product.categoryObj.name,
      options: JSON.stringify(variant.options),
      count,
      price_paise: toPaise(variant.price),
      tax_rate: TAX_PERCENT * 100,
      tax_paise: taxOn(subtotal) - taxBefore,
    };
  });
}

/** Writes an order that has been checked, with its own copy of all that it shows, and takes its stock. */
export async function recordOrder(trx: Trx, dialect: Dialect, order: NewOrder): Promise<string> {
  const { buyer, lines, placedAt } = order;
  const { name, mobile, flat, landmark, street, city, state, country, pinCode } = order.address;
  const seq = await dialect.nextOrderNumber(trx);
  const id = newOrderId(seq);
  const totals = totalsInPaise(
    lines.map(({ variant, count }) => ({ pricePaise: toPaise(variant.price), count })),
  );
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
      fingerprint: fingerprintOf(lines.map(({ variant, count }) => ({ variantId: variant._id, count }))),
      search_text: searchText(buyer.username, name, ...lines.map(({ product }) => product.title)),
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
  return id;
}

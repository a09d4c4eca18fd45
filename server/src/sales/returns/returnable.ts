/** What the buyer of an order may ask for. */

import type { Product } from '@haat/shared-contracts/catalog/product';
import { priceWithTax, toPaise, toRupees } from '@haat/shared-contracts/money';
import type { Order, OrderLine } from '@haat/shared-contracts/orders/order';
import { OPEN_REQUEST_STATES, RETURN_LIMITS } from '@haat/shared-contracts/returns/names';
import type { ExchangeChoice, OrderReturns } from '@haat/shared-contracts/returns/return-request';
import { isOnSale, loadProductsToSell } from '../../catalog/products/products';
import { readSection } from '../../core/settings/settings';
import { DAY_MS, indiaDate, startOfIndiaDate } from '../../platform/database/india-time';
import type { Db } from '../../platform/database/tables';
import { returnedLines } from '../orders/fulfilment/returns';
import { requestsOf } from './return-requests';

/** The window's last moment. It counts whole days in India, from the day after the delivery. */
async function windowEnd(db: Db, orderId: string): Promise<number | undefined> {
  const { days } = await readSection(db, 'returns');
  const delivery = await db
    .selectFrom('order_history')
    .select('created_at')
    .where('order_id', '=', orderId)
    .where('status', '=', 'Delivered')
    .executeTakeFirst();
  if (!days || !delivery) return undefined;
  return startOfIndiaDate(indiaDate(delivery.created_at)) + (days + 1) * DAY_MS - 1;
}

/** Both variants are compared at today's prices, so a sale or a price rise since the order costs the buyer nothing. */
function exchangeChoices(line: OrderLine, product: Product | undefined): ExchangeChoice[] {
  if (!product || !isOnSale(product)) return [];
  const bought = product.variants.find(({ _id }) => _id === line.variant) ?? line;
  return product.variants
    .filter(({ _id, quantity }) => _id !== line.variant && quantity > 0)
    .map((variant) => ({
      variant: variant._id,
      options: variant.options,
      difference: toRupees(toPaise(priceWithTax(variant)) - toPaise(priceWithTax(bought))),
    }));
}

/** Why no request can be made now, if none can. */
export function whyClosed({ until, requests }: Pick<OrderReturns, 'until' | 'requests'>): string | undefined {
  if (!until) return 'This shop does not take requests for returns. Please contact the shop';
  if (Date.parse(until) < Date.now()) return 'The return window for this order has closed';
  if (requests.some(({ state }) => OPEN_REQUEST_STATES.includes(state))) {
    return 'This order already has an open request';
  }
  if (requests.length >= RETURN_LIMITS.requestsPerOrder) {
    return `An order can have at most ${RETURN_LIMITS.requestsPerOrder} requests. Please contact the shop`;
  }
  return undefined;
}

export async function readOrderReturns(db: Db, order: Order): Promise<Omit<OrderReturns, 'orderKeys'>> {
  const end = await windowEnd(db, order._id);
  const known = {
    until: end ? new Date(end).toISOString() : null,
    requests: await requestsOf(db, order._id),
  };
  if (whyClosed(known)) return { ...known, returnable: [] };

  const returned = await returnedLines(db, order._id);
  const products = await loadProductsToSell(
    db,
    order.products.map(({ _id }) => _id),
  );
  const lines = order.products.map((line, position) => ({
    variant: line.variant,
    count: returned.reduce(
      (left, back) => (back.position === position ? left - back.count : left),
      line.count,
    ),
    exchangeChoices: exchangeChoices(line, products.get(line._id)?.product),
  }));
  return { ...known, returnable: lines.filter(({ count }) => count > 0) };
}

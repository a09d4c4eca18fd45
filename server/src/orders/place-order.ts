import type { Order } from '@haat/shared-contracts/entities';
import type { OrderInput } from '@haat/shared-contracts/schemas/order';
import { findAddress } from '../addresses/addresses';
import { resolveLines, type ResolvedLine } from '../carts/resolve-lines';
import type { Trx } from '../database/tables';
import { checkCashOnDelivery } from '../fulfilment/cod-controls';
import { invalid, Refusal } from '../http/refusal';
import { queueOrderMail } from '../mail/order-mail';
import type { Shop } from '../shop/shop';
import { withUser } from '../users/accounts';
import { checkOrder } from './check-order';
import { getOrder } from './orders';
import { fingerprintOf, recordOrder } from './record-order';

async function earlierOrderId(
  trx: Trx,
  buyerId: string,
  key: string,
  lines: ResolvedLine[],
): Promise<string | undefined> {
  const earlier = await trx
    .selectFrom('orders')
    .select(['id', 'fingerprint'])
    .where('buyer_id', '=', buyerId)
    .where('idempotency_key', '=', key)
    .executeTakeFirst();
  if (earlier && earlier.fingerprint !== fingerprintOf(lines)) {
    throw new Refusal(409, 'This Idempotency-Key was already used for a different order');
  }
  return earlier?.id;
}

/** Places the whole order or changes nothing. A repeat with the same key answers the first order, whatever has changed since. */
export function placeOrder(
  shop: Shop,
  buyerId: string,
  input: OrderInput,
  idempotencyKey?: string,
): Promise<Order> {
  return withUser(shop, buyerId, async (trx, buyer) => {
    await shop.dialect.lockRows(
      trx,
      'products',
      input.products.map((line) => line.product),
    );
    const resolved = await resolveLines(trx, input.products);
    const earlierId = idempotencyKey && (await earlierOrderId(trx, buyerId, idempotencyKey, resolved));
    if (earlierId) return getOrder(trx, earlierId, buyer);

    const address = await findAddress(trx, buyerId);
    if (!address) throw invalid('shippingAddress', 'Please add a shipping address before placing an order.');
    const lines = checkOrder(resolved, input.grandTotal);
    await checkCashOnDelivery(trx, buyer, address, lines);
    const id = await recordOrder(trx, shop.dialect, {
      buyer,
      address,
      lines,
      idempotencyKey,
      placedAt: Date.now(),
    });
    await trx.deleteFrom('carts').where('user_id', '=', buyerId).execute();
    const order = await getOrder(trx, id, buyer);
    await queueOrderMail(trx, order);
    return order;
  });
}

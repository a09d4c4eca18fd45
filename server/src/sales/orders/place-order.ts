import type { Address, AddressFields } from '@haat/shared-contracts/addresses/address';
import { addressProblems, tidyAddress } from '@haat/shared-contracts/addresses/address-rules';
import { staleChanges, type BasedOn } from '@haat/shared-contracts/api/stale';
import { cartLinesOf } from '@haat/shared-contracts/carts/cart-state';
import type { OrderInput } from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { User } from '@haat/shared-contracts/users/user';
import { findAddress } from '../../core/addresses/addresses';
import { withUser } from '../../core/users/accounts';
import { sendWithNext } from '../../platform/database/send-with-next';
import type { Trx } from '../../platform/database/tables';
import { invalid } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { readCartState } from '../carts/carts';
import type { ResolvedLine } from '../carts/resolve-lines';
import { requireOrderCode, tryOrderCode } from './guests/order-code';
import { getOrder } from './orders';
import { choicesOf, earlierOrderId, lockLines, sell } from './sell';

/** Refuses an order whose address or cart has changed, or whose cart was ordered, since the checkout showed it. */
async function requireCheckoutUnchanged(
  trx: Trx,
  buyerId: string,
  basedOn: BasedOn,
  shippingAddress: Address | null,
  lines: ResolvedLine[],
): Promise<void> {
  const saved = await readCartState(trx, buyerId);
  // The checkout may itself have saved the cart since, so a saved cart with exactly these lines counts as unchanged.
  const holdsOrder = staleChanges({ cartLines: cartLinesOf(lines) }, saved).length === 0;
  const shown = holdsOrder ? { ...basedOn, cartLines: saved.cartLines } : basedOn;
  requireUnchanged(shown, { ...saved, shippingAddress }, 'checkout');
}

/** An address that was saved before the rules applied may need tidying, or be of no use to a courier. */
function deliverableAddress(saved: Address | null): AddressFields {
  if (!saved) throw invalid('shippingAddress', 'Please add a shipping address before placing an order.');
  const [problem] = addressProblems(saved);
  if (problem) throw invalid(problem.field, `Please correct your shipping address. ${problem.message}`);
  return tidyAddress(saved);
}

/** A retry can return an order that has since been cancelled or rejected. */
export function placedMessage({ _id, orderStatus }: Order): string {
  return STATUS_RULES[orderStatus].holdsStock
    ? 'Thank you! Your order has been placed'
    : `Order ${orderReference(_id)} was placed earlier and then ${orderStatus.toLowerCase()}. No new order was placed.`;
}

/** Places the whole order or changes nothing. A repeat with the same key returns the first order, whatever has changed since. */
export async function placeOrder(
  runtime: Runtime,
  buyerId: string,
  input: OrderInput,
  idempotencyKey?: string,
  basedOn?: BasedOn,
): Promise<Order> {
  const productIds = input.products.map((line) => line.product);
  const codeAddress = input.code ? await findAddress(runtime.db, buyerId, input.addressId) : null;
  const tried =
    input.code && codeAddress ? await tryOrderCode(runtime.db, codeAddress.mobile, input.code) : undefined;
  const place = async (trx: Trx, buyer: User): Promise<Order> => {
    const resolved = await lockLines(trx, runtime.dialect, input.products);
    const earlierId = idempotencyKey && (await earlierOrderId(trx, buyerId, idempotencyKey, resolved));
    if (earlierId) return getOrder(trx, earlierId, buyer);

    const savedAddress = await findAddress(trx, buyerId, input.addressId);
    if (basedOn) await requireCheckoutUnchanged(trx, buyerId, basedOn, savedAddress, resolved);
    const address = deliverableAddress(savedAddress);
    await sendWithNext(trx.deleteFrom('carts').where('user_id', '=', buyerId));
    const order = await sell(trx, runtime, {
      ...choicesOf(input),
      buyer,
      address,
      lines: resolved,
      idempotencyKey,
    });
    await requireOrderCode(trx, order, tried, 'account');
    return order;
  };
  // Buyers of one product wait their turn without holding a database connection.
  return runtime.dialect.queueForRows(productIds, () => withUser(runtime, buyerId, place));
}

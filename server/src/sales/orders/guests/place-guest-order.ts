import { IDEMPOTENCY_HEADER } from '@haat/shared-contracts/api/protocol';
import type { GuestOrderInput } from '@haat/shared-contracts/guests/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import { emailKey } from '@haat/shared-contracts/text/email';
import { readSection } from '../../../core/settings/settings';
import { lockGuest } from '../../../core/users/guests';
import type { Db, Row, Trx } from '../../../platform/database/tables';
import { tokenHash } from '../../../platform/database/token-hash';
import { Refusal } from '../../../platform/errors/refusal';
import type { AdjustCeilings } from '../../../platform/rate-limits/ceilings';
import type { Runtime } from '../../../platform/runtime/runtime';
import { resolveLines } from '../../carts/resolve-lines';
import { getOrder } from '../orders';
import { fingerprintOf } from '../record-order';
import { choicesOf, lockLines, sell } from '../sell';
import { saveGuestEmail } from './guest-orders';
import { requireOrderCode, tryOrderCode } from './order-code';

/** In the window of the call's own limit. The e-mail's keeps the shop from being used to flood a mailbox. */
const MAX_ORDERS_PER_CONTACT = 5;

function retryHashOf(key: unknown): string | null {
  return typeof key === 'string' ? tokenHash(key) : null;
}

async function findEarlier(
  db: Db,
  retryHash: string | null,
): Promise<Pick<Row<'orders'>, 'id' | 'buyer_id' | 'fingerprint' | 'mobile_key'> | undefined> {
  if (!retryHash) return undefined;
  return db
    .selectFrom('guest_orders')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['id', 'buyer_id', 'fingerprint', 'mobile_key'])
    .where('retry_hash', '=', retryHash)
    .executeTakeFirst();
}

/** The order that this key has already placed. The same key for other lines or another mobile is refused. */
async function earlierOrder(
  db: Db,
  retryHash: string | null,
  input: GuestOrderInput,
): Promise<Order | undefined> {
  const earlier = await findEarlier(db, retryHash);
  if (!earlier) return undefined;
  const fingerprint = fingerprintOf(await resolveLines(db, input.products));
  if (earlier.mobile_key !== input.address.mobile || earlier.fingerprint !== fingerprint) {
    throw new Refusal(409, 'This Idempotency-Key was already used for a different order');
  }
  return getOrder(db, earlier.id, { _id: earlier.buyer_id, isSuperAdmin: false });
}

/** Adds ceilings for the mobile number and the e-mail. A retry of an order that was placed has none. */
export const guestOrderCeilings: AdjustCeilings = async (db, { request, body }, declared) => {
  if (await findEarlier(db, retryHashOf(request.headers[IDEMPOTENCY_HEADER.toLowerCase()]))) return [];
  const { address, email } = body as GuestOrderInput;
  const contacts = [address.mobile, emailKey(email)].filter(Boolean);
  return [...contacts.map((each) => ({ per: ['contact', each], max: MAX_ORDERS_PER_CONTACT })), ...declared];
};

/** Places the whole order or changes nothing. A repeat with the same key returns the first order. */
export async function placeGuestOrder(
  runtime: Runtime,
  input: GuestOrderInput,
  key?: string,
): Promise<Order> {
  const { db, dialect } = runtime;
  const { address, email, code } = input;
  const retryHash = retryHashOf(key);
  const repeated = await earlierOrder(db, retryHash, input);
  if (repeated) return repeated;
  if (!(await readSection(db, 'checkout')).guests) throw new Refusal(403, 'Please log in to place an order');
  const tried = code ? await tryOrderCode(db, address.mobile, code) : undefined;

  async function place(trx: Trx): Promise<Order> {
    await dialect.planByKey(trx);
    // The first try may still be running.
    if (retryHash) await dialect.lock(trx, `guest order ${retryHash}`);
    const earlier = await earlierOrder(trx, retryHash, input);
    if (earlier) return earlier;
    const buyer = await lockGuest(trx, dialect, address);
    const lines = await lockLines(trx, dialect, input.products);
    const order = await sell(trx, runtime, { ...choicesOf(input), buyer, address, lines });
    await requireOrderCode(trx, order, tried, 'guest');
    await saveGuestEmail(trx, order._id, email, retryHash);
    return order;
  }
  const productIds = input.products.map((line) => line.product);
  return dialect.queueForRows(productIds, () => db.transaction().execute(place));
}

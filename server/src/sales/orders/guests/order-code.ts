/** The one-time code that a merchant may ask for before an order. */

import { readMobile } from '@haat/shared-contracts/addresses/address-rules';
import type { CodeRefusal } from '@haat/shared-contracts/guests/one-time-code';
import type { Order } from '@haat/shared-contracts/orders/order';
import { tryCode, useCode, WRONG_CODE } from '../../../core/messages/one-time-codes';
import { sendCodeToMobile } from '../../../core/messages/send-code';
import { readSection } from '../../../core/settings/settings';
import type { Db, Trx } from '../../../platform/database/tables';
import { invalid, Refusal } from '../../../platform/errors/refusal';
import { markConfirmed } from '../confirmation/confirmation';
import { blocksOn } from '../fulfilment/buyer-records';

/** A code that came with an order. `id` is set if it was the right one for `mobile`. */
export interface TriedCode {
  mobile: string;
  id: string | undefined;
}

export async function sendOrderCode(db: Db, mobile: string): Promise<void> {
  if (!(await readSection(db, 'checkout')).oneTimeCode) throw new Refusal(409, 'Orders here need no code');
  if ((await blocksOn(db, [{ buyerId: '', mobile }])).length > 0) {
    throw new Refusal(409, 'Sorry, we cannot take this order. Please contact the shop.');
  }
  await sendCodeToMobile(db, mobile, ['order', mobile]);
}

/** Call it before the order's transaction, whose rollback would undo the count of wrong tries. */
export async function tryOrderCode(db: Db, typedMobile: string, code: string): Promise<TriedCode> {
  const mobile = readMobile(typedMobile) ?? '';
  return { mobile, id: await tryCode(db, ['order', mobile], code) };
}

export async function rememberProvedMobile(trx: Trx, userId: string, mobile: string): Promise<void> {
  await trx
    .insertInto('proved_mobiles')
    .values({ user_id: userId, mobile })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function hasProved(trx: Trx, userId: string, mobile: string): Promise<boolean> {
  const proved = trx.selectFrom('proved_mobiles').select('mobile').where('user_id', '=', userId);
  return (await proved.where('mobile', '=', mobile).executeTakeFirst()) !== undefined;
}

/**
 * Refuses a new order whose mobile number is not proved, and marks any other as confirmed. It comes after every
 * other check, so that no code is sent for an order that would be refused. An account proves each number once, and a guest each time.
 */
export async function requireOrderCode(
  trx: Trx,
  order: Order,
  tried: TriedCode | undefined,
  buyer: 'account' | 'guest',
): Promise<void> {
  if (!(await readSection(trx, 'checkout')).oneTimeCode) return;
  const mobile = readMobile(order.shippingAddress.mobile);
  if (!mobile)
    throw invalid('mobile', 'Please give an Indian mobile number, which can receive a one-time code.');
  if (buyer === 'guest' || !(await hasProved(trx, order.orderBy._id, mobile))) {
    const given = tried?.mobile === mobile;
    if (!given || !(await useCode(trx, tried.id))) {
      const data: CodeRefusal = { reason: 'one-time-code', problem: given ? 'wrong' : 'needed', mobile };
      throw new Refusal(
        409,
        given ? WRONG_CODE : 'Please confirm your mobile number with a one-time code',
        data,
      );
    }
    if (buyer === 'account') await rememberProvedMobile(trx, order.orderBy._id, mobile);
  }
  await markConfirmed(trx, order._id, null);
}

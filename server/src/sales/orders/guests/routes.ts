import { IDEMPOTENCY_HEADER } from '@haat/shared-contracts/api/protocol';
import * as calls from '@haat/shared-contracts/guests/calls';
import { orderLinkPath } from '@haat/shared-contracts/guests/order-link';
import { counted } from '@haat/shared-contracts/text/counted';
import { readGateway } from '../../../core/messages/gateway';
import { route, type Route } from '../../../platform/routing/route';
import { validate } from '../../../platform/routing/validate';
import { placedMessage } from '../place-order';
import { claimOrders, sendClaimCode } from './claim-orders';
import { sendOrderCode } from './order-code';
import { orderKey } from './order-link';
import { guestOrderCeilings, placeGuestOrder } from './place-guest-order';

export const guestRoutes: Route[] = [
  route(
    calls.placeGuestOrder,
    async ({ runtime, body, request }) => {
      const retryKey = request.headers[IDEMPOTENCY_HEADER.toLowerCase()];
      validate(calls.placeGuestOrder.headers, { [IDEMPOTENCY_HEADER]: retryKey });
      const order = await placeGuestOrder(runtime, body, retryKey as string | undefined);
      const key = await orderKey(runtime.db, order._id);
      return { msg: placedMessage(order), data: { order, path: orderLinkPath(order._id), key } };
    },
    { adjustCeilings: guestOrderCeilings },
  ),
  route(calls.sendOrderCode, async ({ runtime, body }) => {
    await sendOrderCode(runtime.db, body.mobile);
    return { msg: `A code has been sent to ${body.mobile}`, data: null };
  }),
  route(calls.getClaimOptions, async ({ runtime: { db, settings } }) => ({
    msg: 'Where a code can be sent',
    data: { email: Boolean(settings.smtpUrl), mobile: (await readGateway(db)) !== undefined },
  })),
  route(calls.sendClaimCode, async ({ runtime, caller, body }) => {
    await sendClaimCode(runtime.db, caller, body.mobile);
    return { msg: `A code has been sent to ${body.mobile || caller.email}`, data: null };
  }),
  route(calls.claimGuestOrders, async ({ runtime, caller, body }) => {
    const count = await claimOrders(runtime, caller, body);
    const msg =
      count > 0
        ? `${counted(count, 'order')} added to your account`
        : `No order was placed without an account by ${body.mobile || caller.email}`;
    return { msg, data: { count } };
  }),
];

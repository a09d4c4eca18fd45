import * as calls from '@haat/shared-contracts/confirmations/calls';
import { publicOrigin } from '../../../platform/http/public-origin';
import { route, type Route } from '../../../platform/routing/route';
import { getOrder } from '../orders';
import { getConfirmation, setConfirmed } from './confirmation';

export const confirmationRoutes: Route[] = [
  route(calls.getOrderConfirmation, async ({ runtime: { db, settings }, caller, params, request }) => {
    const order = await getOrder(db, params.orderId, caller);
    return {
      msg: 'Confirmation',
      data: await getConfirmation(db, order, publicOrigin(request.server, settings)),
    };
  }),
  route(calls.confirmOrder, async ({ runtime, caller, params, body, basedOn }) => {
    await setConfirmed(runtime, params.orderId, body.confirmed, caller, basedOn);
    return {
      msg: body.confirmed ? 'The order is marked as confirmed' : 'The mark has been removed',
      data: null,
    };
  }),
];

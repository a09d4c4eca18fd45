import { orderReference } from '@haat/shared-contracts/orders/reference';
import * as calls from '@haat/shared-contracts/staff-orders/calls';
import { route } from '../../../platform/routing/route';
import { amountsOf } from '../../pricing/amounts';
import { getOrder } from '../orders';
import { repriceOrder } from '../reprice-order';
import { changeLines } from './change-lines';
import { checkNewLines } from './changed-lines';
import { enterOrder } from './enter-order';

export const staffOrderRoutes = [
  route(calls.enterOrder, async ({ runtime, caller, body }) => {
    const data = await enterOrder(runtime, body, caller);
    return { msg: `Order ${orderReference(data._id)} has been placed`, data };
  }),
  route(calls.quoteOrderLines, async ({ runtime: { db }, caller, params: { orderId }, body }) => {
    const lines = await checkNewLines(db, await getOrder(db, orderId, caller), body.products);
    const { price, offerLapsed } = await repriceOrder(db, orderId, lines);
    return { msg: 'Quote', data: { ...amountsOf(price), offerLapsed } };
  }),
  route(calls.changeOrderLines, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The items have been saved',
    data: await changeLines(runtime, params.orderId, body, caller, basedOn),
  })),
];

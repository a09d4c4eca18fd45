import type { BasedOn } from '@haat/shared-contracts/api/stale';
import * as calls from '@haat/shared-contracts/returns/calls';
import { guestMobileOf } from '../../core/users/guests';
import { listReply } from '../../platform/http/lists';
import { route } from '../../platform/routing/route';
import type { Editor } from '../orders/edit-order';
import { orderKey } from '../orders/guests/order-link';
import { getOrder } from '../orders/orders';
import { approveRequest, receiveGoods, refuseRequest } from './answer-request';
import { requestReturn, withdrawRequest } from './request-return';
import { readPhoto, savePhoto } from './return-photos';
import { requestList } from './return-requests';
import { readOrderReturns } from './returnable';
import type { RequestTarget } from './with-request';

function targetOf(context: {
  params: Pick<RequestTarget, 'requestId' | 'orderId'>;
  caller: Editor;
  basedOn: BasedOn | undefined;
}): RequestTarget {
  return { ...context.params, editor: context.caller, basedOn: context.basedOn };
}

export const returnRoutes = [
  route(calls.getOrderReturns, async ({ runtime: { db }, caller, params }) => {
    const returns = await readOrderReturns(db, await getOrder(db, params.orderId, caller));
    const isGuest = await guestMobileOf(db, caller._id);
    const replacements = isGuest ? returns.requests.flatMap(({ replacementId }) => replacementId ?? []) : [];
    const orderKeys = await Promise.all(
      replacements.map(async (orderId) => ({ orderId, key: await orderKey(db, orderId) })),
    );
    return { msg: 'Returns and exchanges', data: { ...returns, orderKeys } };
  }),
  route(calls.requestReturn, async ({ runtime, caller, params, body }) => ({
    msg: 'Your request has been sent',
    data: await requestReturn(runtime, params.orderId, body, caller),
  })),
  route(calls.withdrawReturnRequest, async (context) => ({
    msg: 'Your request has been withdrawn',
    data: await withdrawRequest(context.runtime, targetOf(context)),
  })),
  route(calls.saveReturnPhoto, async (context) => ({
    msg: 'Your photo has been added',
    data: await savePhoto(context.runtime, targetOf(context), context.request),
  })),
  route(calls.getReturnPhoto, async (context) => {
    const photo = await readPhoto(context.runtime.db, targetOf(context));
    context.reply.type('image/webp');
    return photo;
  }),
  route(calls.listReturnRequests, ({ runtime, query }) =>
    listReply('Return requests', query, requestList(runtime.db, query)),
  ),
  route(calls.approveReturnRequest, async (context) => {
    const data = await approveRequest(context.runtime, targetOf(context), context.body.answer);
    return {
      msg: `The ${data.kind} has been approved${data.replacementId ? ', and its replacement ordered' : ''}`,
      data,
    };
  }),
  route(calls.refuseReturnRequest, async (context) => ({
    msg: 'The request has been refused',
    data: await refuseRequest(context.runtime, targetOf(context), context.body.answer),
  })),
  route(calls.receiveReturnRequest, async (context) => ({
    msg: 'The return has been recorded',
    data: await receiveGoods(context.runtime, targetOf(context), context.body.restock),
  })),
];

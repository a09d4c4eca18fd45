import * as calls from '@haat/shared-contracts/refunds/calls';
import { listReply } from '../../platform/http/lists';
import { route } from '../../platform/routing/route';
import { markRefundPaid, markRefundUnpaid } from './pay-refund';
import { refundList, refundTotals } from './refunds';

export const refundRoutes = [
  route(calls.listRefunds, async ({ runtime: { db }, query }) =>
    listReply('Refunds', query, refundList(db, query), { totals: await refundTotals(db, query.order) }),
  ),
  route(calls.markRefundPaid, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The refund has been marked as paid',
    data: await markRefundPaid(runtime, params.returnId, body.reference, caller, basedOn),
  })),
  route(calls.markRefundUnpaid, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'The refund is owed again',
    data: await markRefundUnpaid(runtime, params.returnId, caller, basedOn),
  })),
];

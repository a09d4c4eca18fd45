import * as calls from '@haat/shared-contracts/cash/calls';
import { counted } from '@haat/shared-contracts/text/counted';
import { listReply } from '../../platform/http/lists';
import { route, type Route } from '../../platform/routing/route';
import { uploadedSheet } from '../couriers/read-courier-sheet';
import { countChanges } from '../couriers/sheet-outcome';
import { cashMonth } from './cash-month';
import { deletePayment, markPaid } from './edit-payments';
import { cashList, cashTotals } from './order-cash';
import { applyRemittance, previewRemittance } from './remittance';

export const cashRoutes: Route[] = [
  route(calls.previewRemittance, async ({ runtime, query, request }) => ({
    msg: 'What the sheet would record',
    data: await previewRemittance(runtime.db, await uploadedSheet(request), query),
  })),
  route(calls.applyRemittance, async ({ runtime, caller, query, request }) => {
    const data = await applyRemittance(runtime, await uploadedSheet(request), query, caller);
    return { msg: `Recorded ${counted(countChanges(data), 'payment')}`, data };
  }),
  route(calls.listOrderCash, ({ runtime, query }) =>
    listReply('Cash by order', query, cashList(runtime.db, query.state, query.q)),
  ),
  route(calls.getCashTotals, async ({ runtime }) => ({ msg: 'Cash', data: await cashTotals(runtime.db) })),
  route(calls.getCashMonth, async ({ runtime, query }) => ({
    msg: "The month's cash",
    data: await cashMonth(runtime.db, query.month),
  })),
  route(calls.markPaid, async ({ runtime, caller, body }) => {
    const data = await markPaid(runtime, body, caller);
    return { msg: `Marked ${counted(data.orders, 'order')} as paid`, data };
  }),
  route(calls.deletePayment, async ({ runtime, caller, params, basedOn }) => {
    await deletePayment(runtime, params.paymentId, caller, basedOn);
    return { msg: 'The payment has been removed', data: { _id: params.paymentId } };
  }),
];

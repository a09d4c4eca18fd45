import * as calls from '@haat/shared-contracts/packing/calls';
import { counted } from '@haat/shared-contracts/text/counted';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { route, type Route } from '../../platform/routing/route';
import { asPdfDownload } from '../invoices/send-pdf';
import { invoiceForPacking } from './invoice-for-packing';
import { readPackingBatch } from './packing-batch';

export const packingRoutes: Route[] = [
  route(calls.invoiceForPacking, async ({ runtime, caller, body, basedOn }) => {
    // The papers are printed from the orders as they are now, so no value on a screen can be stale.
    requireUnchanged(basedOn, {}, 'selection');
    const data = await invoiceForPacking(runtime, body.orders, caller);
    return { msg: `${counted(data.invoiced.length, 'order')} invoiced`, data };
  }),
  route(calls.downloadPackingPapers, async ({ runtime, caller, query, reply }) => {
    const batch = await readPackingBatch(runtime.db, query.orders.split(','), caller);
    // Imported on first use, as PDFKit would slow every start.
    const { printPackingPapers } = await import('./print-packing-papers');
    return asPdfDownload(reply, 'packing-papers', await printPackingPapers(batch));
  }),
];

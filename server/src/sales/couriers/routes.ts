import * as calls from '@haat/shared-contracts/couriers/calls';
import { counted } from '@haat/shared-contracts/text/counted';
import { listReply } from '../../platform/http/lists';
import { route, type Route } from '../../platform/routing/route';
import { asCsvDownload, writeCsv } from '../../platform/tabular/write-csv';
import { withOrder } from '../orders/edit-order';
import { bookingRows } from './booking-sheet';
import { deleteLayout, getLayout, listLayouts, saveLayout } from './layouts';
import { countParcels, parcelList } from './parcel-lists';
import { applyParcelState, markCalled } from './parcel-state';
import { uploadedSheet } from './read-courier-sheet';
import { readTemplate } from './read-template';
import { applyReport, previewReport } from './report';
import { countChanges } from './sheet-outcome';

export const courierRoutes: Route[] = [
  route(calls.listLayouts, async ({ runtime }) => ({ msg: 'Couriers', data: await listLayouts(runtime.db) })),
  route(calls.readTemplate, async ({ request }) => ({
    msg: "The template's columns",
    data: await readTemplate(await uploadedSheet(request)),
  })),
  route(calls.addLayout, async ({ runtime, caller, body }) => ({
    msg: 'The courier has been added',
    data: await saveLayout(runtime, undefined, body, caller),
  })),
  route(calls.editLayout, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The layout has been saved',
    data: await saveLayout(runtime, params.layout, body, caller, basedOn),
  })),
  route(calls.deleteLayout, async ({ runtime, caller, params, basedOn }) => {
    const { _id, builtIn } = await deleteLayout(runtime, params.layout, caller, basedOn);
    return { msg: builtIn ? 'The layout has been reset' : 'The courier has been deleted', data: { _id } };
  }),
  route(calls.downloadBookingSheet, async ({ runtime: { db }, caller, query, reply }) => {
    const ids = query.orders ? query.orders.split(',') : undefined;
    const rows = await bookingRows(db, await getLayout(db, query.layout), ids, caller);
    asCsvDownload(reply, 'booking-sheet.csv');
    return writeCsv(rows, { forProgram: true });
  }),
  route(calls.previewReport, async ({ runtime, caller, query, request }) => ({
    msg: 'What the report would change',
    data: await previewReport(runtime.db, await uploadedSheet(request), query, caller),
  })),
  route(calls.applyReport, async ({ runtime, caller, query, request }) => {
    const data = await applyReport(runtime, await uploadedSheet(request), query, caller);
    return { msg: `Updated ${counted(countChanges(data), 'order')}`, data };
  }),
  route(calls.listParcels, ({ runtime, query }) =>
    listReply('Parcels', query, parcelList(runtime.db, query.list)),
  ),
  route(calls.countParcels, async ({ runtime }) => ({
    msg: 'Parcels',
    data: await countParcels(runtime.db),
  })),
  route(calls.setParcelState, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: "The parcel's state has been saved",
    data: await withOrder(runtime, params.orderId, caller, basedOn, (trx, order) =>
      applyParcelState(trx, order, body.parcelState || null, caller),
    ),
  })),
  route(calls.markBuyerCalled, async ({ runtime, caller, params, basedOn }) => ({
    msg: "The parcel is off today's list",
    data: await withOrder(runtime, params.orderId, caller, basedOn, (trx, order) =>
      markCalled(trx, order, caller),
    ),
  })),
];

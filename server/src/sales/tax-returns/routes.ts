import * as calls from '@haat/shared-contracts/invoices/calls';
import { route, type Route } from '../../platform/routing/route';
import { asCsvDownload, writeCsv } from '../../platform/tabular/write-csv';
import { gstr1File } from './gstr1-file';
import { REPORTS } from './monthly-reports';
import { periodOf } from './period';
import { periodTotals } from './period-totals';

export const taxReturnRoutes: Route[] = [
  route(calls.getPeriodTotals, async ({ runtime, query: { month, period } }) => ({
    msg: 'Totals',
    data: await periodTotals(runtime.db, periodOf(month, period)),
  })),
  route(calls.downloadGstr1, async ({ runtime, query: { month, period, section, gstin }, reply }) => {
    const csv = await gstr1File(runtime.db, periodOf(month, period), section, gstin);
    asCsvDownload(reply, `gstr1-${section}-${period}-${month}.csv`);
    return csv;
  }),
  route(calls.downloadMonthlyReport, ({ runtime, query: { report, month, period }, reply }) => {
    asCsvDownload(reply, `gst-${report}-${month}.csv`);
    return Promise.resolve(writeCsv(REPORTS[report](runtime.db, periodOf(month, period))));
  }),
];

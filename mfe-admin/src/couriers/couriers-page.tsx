import { ADMIN_PATHS } from '@haat/shared-contracts/admin-paths';
import { callApi } from '@haat/shared-contracts/browser/http';
import { Link, useSearchParams } from '@haat/shared-contracts/browser/router';
import {
  applyReport,
  downloadBookingSheet,
  editLayout,
  previewReport,
} from '@haat/shared-contracts/couriers/calls';
import type { Layout } from '@haat/shared-contracts/couriers/couriers';
import { COURIER_LIMITS, REPORT_COLUMNS } from '@haat/shared-contracts/couriers/sheet-columns';
import { counted } from '@haat/shared-contracts/text/counted';
import { DownloadButton } from '@haat/shared-ui/controls/download-button';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMay } from '../use-may';
import { lastCourier, rememberCourier } from './chosen-courier';
import styles from './couriers.module.css';
import { useLayouts, useParcelCounts } from './get-couriers';
import { ParcelLists } from './parcel-lists';
import { SheetUpload } from './sheet-upload';

function layoutPath(id: string): string {
  return ADMIN_PATHS.courierLayout.replace(':layout', id);
}

function waitingText(count: number | undefined): string {
  if (count === undefined) return 'Counting the orders that have no tracking number yet.';
  const limit = COURIER_LIMITS.ordersInSheet;
  const more = count > limit ? ` A sheet takes the oldest ${limit.toLocaleString('en-IN')}.` : '';
  return `${counted(count, 'order')} in the shop with no tracking number yet.${more}`;
}

function BookPanel({ layout }: { layout: Layout }): ReactNode {
  const [params] = useSearchParams();
  const orders = params.get('orders') ?? undefined;
  const waiting = useParcelCounts()?.['to-book'];
  return (
    <Panel title="Book Parcels">
      <p className={styles.advice}>
        {orders ? `The ${counted(orders.split(',').length, 'order')} that you ticked.` : waitingText(waiting)}{' '}
        Upload the sheet on {layout.name}&rsquo;s site.
      </p>
      <div className={styles.actions}>
        <DownloadButton
          variant="primary"
          call={downloadBookingSheet}
          query={{ layout: layout._id, orders }}
          fileName={`${layout.name.toLowerCase().replace(/\s+/g, '-')}-booking.csv`}
          disabled={!orders && waiting === 0}
        >
          <Download size={18} />
          Download Booking Sheet
        </DownloadButton>
        {orders && (
          <Link to={ADMIN_PATHS.couriers} className="btn btn-outline-secondary">
            All Waiting Orders
          </Link>
        )}
      </div>
    </Panel>
  );
}

function ReportPanel({ layout: { _id: layout, name } }: { layout: Layout }): ReactNode {
  return (
    <Panel title="Update from a Report">
      <p className={styles.advice}>
        Export your shipments from {name}, as CSV or xlsx. You see what would change before anything does.
      </p>
      <SheetUpload
        label="Upload Report"
        columns={REPORT_COLUMNS}
        noun="change"
        preview={(request) => callApi(previewReport, { ...request, query: { ...request.query, layout } })}
        apply={(request) => callApi(applyReport, { ...request, query: { ...request.query, layout } })}
      />
    </Panel>
  );
}

export default function CouriersPage(): ReactNode {
  const query = useLayouts();
  const [chosen, setChosen] = useState(lastCourier);
  const may = useMay();
  const layout = query.data?.find(({ _id }) => _id === chosen) ?? query.data?.[0];
  if (!layout)
    return (
      <Page title="Couriers">
        <Waiting query={query} />
      </Page>
    );
  return (
    <Page
      title="Couriers"
      aside={
        <div className={styles.actions}>
          <select
            className="form-select"
            aria-label="Courier"
            value={layout._id}
            onChange={({ target }) => {
              setChosen(target.value);
              rememberCourier(target.value);
            }}
          >
            {query.data?.map(({ _id, name }) => (
              <option key={_id} value={_id}>
                {name}
              </option>
            ))}
          </select>
          {may(editLayout) && (
            <>
              <Link to={layoutPath(layout._id)} className="btn btn-outline-secondary">
                Edit Layout
              </Link>
              <Link to={layoutPath('new')} className="btn btn-outline-secondary">
                Add Courier
              </Link>
            </>
          )}
        </div>
      }
    >
      <div className={styles.stack}>
        <BookPanel layout={layout} />
        <ReportPanel key={layout._id} layout={layout} />
        <ParcelLists />
      </div>
    </Page>
  );
}

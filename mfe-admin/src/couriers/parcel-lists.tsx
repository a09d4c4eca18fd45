import { callApi } from '@haat/shared-contracts/browser/http';
import { Link, useSearchParams } from '@haat/shared-contracts/browser/router';
import { listParcels, markBuyerCalled } from '@haat/shared-contracts/couriers/calls';
import { PARCEL_LISTS, type Parcel, type ParcelList } from '@haat/shared-contracts/couriers/couriers';
import { PARCEL_STATE_NAMES } from '@haat/shared-contracts/orders/parcel-state';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { PagedTable, type Column } from '@haat/shared-ui/lists/data-table';
import { usePagedList } from '@haat/shared-ui/lists/use-paged-list';
import { TrackingNumber } from '@haat/shared-ui/orders/tracking-number';
import { Price } from '@haat/shared-ui/price';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { When } from '@haat/shared-ui/when';
import { PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOrderChange } from '../orders/change-order';
import { withParam } from '../tables/use-searched-list';
import tabs from '../tabs.module.css';
import styles from './couriers.module.css';
import { useParcelCounts } from './get-couriers';
import { OrderLink } from './order-link';

const PAGE_SIZE = 25;
const NAMES: Record<ParcelList, string> = { 'to-ring': 'To Ring Today', ...PARCEL_STATE_NAMES };

const ADVICE: Record<ParcelList, string> = {
  'to-ring':
    'Ring each buyer, and ask the courier to try again. A parcel is back here tomorrow if it has not moved.',
  undelivered: 'The courier has tried to deliver these, and still has them.',
  returning: 'Each becomes Rejected, and is restocked, when a report says that it has reached you.',
  lost: 'Claim for these from the courier, and then cancel each order. Its goods are not restocked.',
};

function CalledButton({ parcel: { _id, state } }: { parcel: Parcel }): ReactNode {
  const called = useOrderChange('Unable to note the call', () =>
    callApi(markBuyerCalled, { params: { orderId: _id }, basedOn: { parcelState: state } }),
  );
  return (
    <BusyButton
      variant="outline-secondary"
      className="text-nowrap"
      aria-label={`Mark as Rung, order ${orderReference(_id)}`}
      busy={called.isPending}
      onClick={() => called.mutate()}
    >
      Mark as Rung
    </BusyButton>
  );
}

const COLUMNS: Column<Parcel>[] = [
  { header: 'Order ID', cell: ({ _id }) => <OrderLink id={_id} /> },
  {
    header: 'Buyer',
    cell: ({ name, city }) => (
      <span className="text-break">
        {name} <span className={styles.quiet}>{city}</span>
      </span>
    ),
  },
  {
    header: 'Mobile',
    cell: ({ mobile }) => (
      <a href={`tel:${mobile.replace(/[^\d+]/g, '')}`} className={`${styles.link} text-nowrap`}>
        {mobile}
      </a>
    ),
  },
  { header: 'To Collect', align: 'end', cell: ({ cashToCollect }) => <Price rupees={cashToCollect} /> },
  {
    header: 'Tracking',
    cell: (parcel) => (
      <span className="text-break">
        <TrackingNumber {...parcel} /> <span className={styles.quiet}>{parcel.courier}</span>
      </span>
    ),
  },
  {
    header: 'Reported',
    cell: ({ reason, since, calledAt }) => (
      <span className="text-break">
        {reason}
        <span className={styles.quiet}>
          <When at={since} />
        </span>
        {calledAt && (
          <span className={styles.quiet}>
            Rung <When at={calledAt} />
          </span>
        )}
      </span>
    ),
  },
];

const CALL_COLUMN: Column<Parcel> = {
  header: 'Actions',
  onPhone: 'foot',
  cell: (parcel) => <CalledButton parcel={parcel} />,
};

export function ParcelLists(): ReactNode {
  const [params] = useSearchParams();
  const current = PARCEL_LISTS.find((list) => list === params.get('list')) ?? 'to-ring';
  const counts = useParcelCounts();
  const parcels = usePagedList({
    queryKey: ['orders', 'mfe-admin', 'parcels', current],
    getPage: (cursor, signal) =>
      callApi(listParcels, { query: { list: current, limit: PAGE_SIZE, cursor }, signal }),
  });
  return (
    <section aria-label="Parcels">
      <nav aria-label="Parcels that need you" className={tabs.tabs}>
        {PARCEL_LISTS.map((list) => (
          <Link
            key={list}
            to={`?${String(withParam(params, 'list', list))}`}
            replace
            aria-current={list === current}
          >
            {NAMES[list]} <span>{counts?.[list].toLocaleString('en-IN')}</span>
          </Link>
        ))}
      </nav>
      {parcels.items.length > 0 && <p className={styles.advice}>{ADVICE[current]}</p>}
      <PagedTable
        label={NAMES[current]}
        columns={current === 'to-ring' ? [...COLUMNS, CALL_COLUMN] : COLUMNS}
        list={parcels}
        empty={
          <EmptyState icon={PackageCheck} title="No Parcels" text="A courier's report fills these lists." />
        }
      />
    </section>
  );
}

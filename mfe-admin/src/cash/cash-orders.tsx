import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { Link, useSearchParams } from '@haat/shared-contracts/browser/router';
import { getCashTotals, listOrderCash } from '@haat/shared-contracts/cash/calls';
import { CASH_STATES, type CashState, type OrderCash } from '@haat/shared-contracts/cash/cash';
import { formatRupees, toPaise, toRupees } from '@haat/shared-contracts/money';
import { counted } from '@haat/shared-contracts/text/counted';
import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { PagedTable, type Column } from '@haat/shared-ui/lists/data-table';
import { Price } from '@haat/shared-ui/price';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import courierStyles from '../couriers/couriers.module.css';
import { OrderLink } from '../couriers/order-link';
import { useSearchedList } from '../tables/use-searched-list';
import styles from './cash.module.css';
import { PaymentActions } from './mark-paid';

const NAMES: Record<CashState, string> = { owed: 'Owed', short: 'Short', overpaid: 'Overpaid', paid: 'Paid' };

function stateText({ state, due, paid }: OrderCash): string {
  const difference = formatRupees(toRupees(Math.abs(toPaise(due) - toPaise(paid))));
  return state === 'short' || state === 'overpaid' ? `${NAMES[state]} by ${difference}` : NAMES[state];
}

const COLUMNS: Column<OrderCash>[] = [
  { header: 'Order ID', cell: ({ _id }) => <OrderLink id={_id} /> },
  {
    header: 'Courier',
    cell: ({ courier, trackingNumber }) => (
      <span className={styles.courier}>
        {courier || '–'} <span className={courierStyles.quiet}>{trackingNumber}</span>
      </span>
    ),
  },
  {
    header: 'Age',
    cell: ({ ageDays }) => (
      <span className="text-nowrap">{ageDays === null ? 'Not delivered' : counted(ageDays, 'day')}</span>
    ),
  },
  { header: 'Due', align: 'end', cell: ({ due }) => <Price rupees={due} /> },
  {
    header: 'Received',
    align: 'end',
    cell: ({ paid, payments }) => (
      <span className="text-break">
        <Price rupees={paid} />
        {payments.map(({ _id, paidOn, utr, batch }) => (
          <span key={_id} className={courierStyles.quiet}>
            {new Date(paidOn).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' })}
            {(utr || batch) && `, ${utr || batch}`}
          </span>
        ))}
      </span>
    ),
  },
  { header: 'Cash', cell: (order) => <strong>{stateText(order)}</strong> },
  { header: 'Actions', onPhone: 'foot', cell: (order) => <PaymentActions order={order} /> },
];

/** The four totals, each of which opens its orders. A search looks through all four. */
export function CashOrders(): ReactNode {
  const [params] = useSearchParams();
  const state = params.get('q')
    ? undefined
    : (CASH_STATES.find((each) => each === params.get('state')) ?? 'owed');
  const { data: totals } = useQuery({
    queryKey: ['orders', 'mfe-admin', 'cash-totals'],
    queryFn: async ({ signal }) => (await callApi(getCashTotals, { signal }))?.data ?? null,
    meta: { failureNotice: 'Unable to add up the cash' },
  });
  const list = useSearchedList({
    topic: 'orders',
    filters: { cash: state ?? 'all' },
    getPage: (query, signal) => callApi(listOrderCash, { query: { ...query, state }, signal }),
  });
  return (
    <>
      <nav aria-label="Totals" className={styles.states}>
        {CASH_STATES.map((each) => (
          <Link key={each} to={`?state=${each}`} aria-current={each === state}>
            {NAMES[each]} <strong>{totals ? formatRupees(totals[each].amount) : '–'}</strong>{' '}
            {totals ? counted(totals[each].orders, 'order') : '–'}
          </Link>
        ))}
      </nav>
      <SearchBox
        placeholder="Order, buyer or tracking number"
        value={list.search.text}
        onChange={list.search.setText}
      />
      <PagedTable
        label="Cash by order"
        columns={COLUMNS}
        list={list}
        empty={
          <EmptyState
            icon={Banknote}
            title="No Orders"
            text={
              state
                ? `No order is ${state}. An order shows here once it is delivered.`
                : 'No delivered order matches.'
            }
          />
        }
      />
    </>
  );
}

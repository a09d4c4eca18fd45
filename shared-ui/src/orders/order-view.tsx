import type { UseQueryResult } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { cashToCollect } from '@haat/shared-contracts/orders/cash-to-collect';
import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { rowsAfterSubtotal, type AmountRow } from '@haat/shared-contracts/pricing/amount-rows';
import { shortDate } from '@haat/shared-contracts/text/short-date';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Page } from '../layout/page';
import { Panel } from '../layout/panel';
import { EmptyState } from '../states/empty-state';
import { ReloadFailure } from '../states/reload-failure';
import { Waiting } from '../states/waiting';
import { When } from '../when';
import { AmountList } from './amount-list';
import { returnedCounts, type OrderDetails } from './get-order';
import { OrderLines } from './order-lines';
import styles from './order-view.module.css';
import { StatusBadge } from './status-badge';
import { Timeline } from './timeline';
import { useKeepFocus } from './use-keep-focus';

interface OrderFrameProps {
  /** Shown at the top, also while the order loads. */
  banner?: ReactNode;
  query: UseQueryResult<OrderDetails | null>;
  back: { to: string; label: string };
  /** What to try if there is no such order. */
  notFound?: string;
  children: (details: OrderDetails) => ReactNode;
}

/** An order's page, with its loading, failed and missing states. */
export function OrderFrame({ query, back, notFound, banner, children }: OrderFrameProps): ReactNode {
  const details = query.data;
  useKeepFocus();
  if (details) {
    const { _id, createdAt, orderStatus } = details.order;
    return (
      <Page
        title={`Order ${orderReference(_id)}`}
        description={
          <>
            Placed on <When at={createdAt} />
          </>
        }
        aside={<StatusBadge status={orderStatus} />}
        back={back}
        width="medium"
      >
        {banner}
        {query.isRefetchError && <ReloadFailure query={query} />}
        {children(details)}
      </Page>
    );
  }
  return (
    <Page title="Order" back={back} width="medium">
      {banner}
      {details === undefined && <Waiting query={query} />}
      {details === null && (
        <EmptyState
          icon={SearchX}
          title="Order Not Found"
          text={notFound ?? 'The link may be mistyped, or be for another account.'}
        >
          <Link to={back.to} className="btn btn-primary">
            {back.label}
          </Link>
        </EmptyState>
      )}
    </Page>
  );
}

function totalRows(order: Order): AmountRow[] {
  if (!order.exchange) return [['Grand Total, cash on delivery', order.grandTotal]];
  return [
    ['Grand Total', order.grandTotal],
    [`Paid by the exchange on order ${orderReference(order.exchange.forOrder)}`, -order.exchange.credit],
    ['Cash on delivery', cashToCollect(order)],
  ];
}

function Amounts({ order }: { order: Order }): ReactNode {
  const taxIncluded = order.products.some((line) => line.taxIncluded);
  // A discount comes off the listed prices, so then the rows start from those.
  const listsTax = taxIncluded && order.discount > 0;
  const amounts: AmountRow[] = [
    listsTax ? ['Total', order.subtotal] : [taxIncluded ? 'Total Before Tax' : 'Total', order.total],
    ...rowsAfterSubtotal(order, listsTax),
    ...totalRows(order),
  ];
  return <AmountList rows={amounts} />;
}

function Notes({ order: { orderStatus, deliveryDate, gstin, businessName } }: { order: Order }): ReactNode {
  const notes = [
    deliveryDate && STATUS_RULES[orderStatus].onItsWay && `Expected by ${shortDate(deliveryDate)}`,
    gstin && `Billed to ${businessName ? `${businessName}, ` : ''}GSTIN ${gstin}`,
  ];
  return notes.filter(Boolean).map((note) => (
    <p key={String(note)} className="small text-body-secondary mt-2 mb-0">
      {note}
    </p>
  ));
}

interface OrderViewProps {
  details: OrderDetails;
  /** Goes under the amounts. */
  actions?: ReactNode;
  /** The panels beside the items and the timeline. */
  children: ReactNode;
}

export function OrderView({ details: { order, events }, actions, children }: OrderViewProps): ReactNode {
  return (
    <div className={styles.view}>
      <Panel title="Items">
        <OrderLines order={order} returned={returnedCounts(events)} />
        <Amounts order={order} />
        <Notes order={order} />
        {actions}
      </Panel>
      <div className={styles.side}>{children}</div>
      <Panel title="Timeline">
        <Timeline order={order} events={events} />
      </Panel>
    </div>
  );
}

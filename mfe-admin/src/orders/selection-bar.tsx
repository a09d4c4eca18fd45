import { useSession } from '@haat/shared-contracts/browser/session';
import type { StatusOutcome } from '@haat/shared-contracts/orders/fulfilment';
import { ORDERS_AT_ONCE } from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import {
  mayChangeStatus,
  ORDER_STATUSES,
  STATUS_RULES,
  type OrderStatus,
} from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { counted } from '@haat/shared-contracts/text/counted';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { useState, type ReactNode } from 'react';
import { BookLink } from '../couriers/book-link';
import type { Selection } from '../tables/use-selection';
import { planBulkChange, useChangeStatuses, type BulkChange } from './change-statuses';
import styles from './orders.module.css';
import { PackOrders } from './pack-orders';
import { PrintSlips } from './print-slips';

function Refusals({ refused, onClose }: Pick<StatusOutcome, 'refused'> & { onClose: () => void }): ReactNode {
  return (
    <div className="alert alert-warning d-flex align-items-start justify-content-between gap-2" role="alert">
      <div>
        <strong>{counted(refused.length, 'order')} did not change:</strong>
        <ul className="mb-0 text-break">
          {refused.map(({ _id, reason }) => (
            <li key={_id}>
              {orderReference(_id)}: {reason}
            </li>
          ))}
        </ul>
      </div>
      <button type="button" className="btn btn-outline-secondary btn-sm flex-shrink-0" onClick={onClose}>
        Close
      </button>
    </div>
  );
}

function BulkQuestion({ change: { status, orders, leftOut } }: { change: BulkChange }): ReactNode {
  const names = (list: { _id: string }[]): string => list.map(({ _id }) => orderReference(_id)).join(', ');
  return (
    <>
      <span className="d-block mb-2">{names(orders)}</span>
      {STATUS_RULES[status].final
        ? 'Delivered is final, so this cannot be undone.'
        : 'Each is changed just as if you had updated it on its own.'}
      {leftOut.length > 0 && ` ${counted(leftOut.length, 'order')} will stay unchanged: ${names(leftOut)}.`}
    </>
  );
}

/** What can be done to the ticked orders. Those that are refused stay ticked. */
export function SelectionBar({ orders, selection }: { orders: Order[]; selection: Selection }): ReactNode {
  const { ids, full, set } = selection;
  const { user } = useSession();
  const statuses = ORDER_STATUSES.filter((to) => mayChangeStatus(user, 'Order Placed', to));
  const [status, setStatus] = useState<OrderStatus>('Processing');
  // The dialog keeps its orders while it slides out.
  const [asked, setAsked] = useState({ open: false, change: planBulkChange([], status) });
  const close = (): void => setAsked({ ...asked, open: false });
  const update = useChangeStatuses();
  const refused = update.data ?? [];

  function apply(change: BulkChange): void {
    update.mutate(change, { onSuccess: (unchanged) => set(unchanged.map(({ _id }) => _id)) });
  }

  function ask(): void {
    const change = planBulkChange(
      orders.filter(({ _id }) => ids.includes(_id)),
      status,
    );
    if (change.orders.length > 0) setAsked({ open: true, change });
    else apply(change);
  }

  return (
    <>
      {refused.length > 0 && <Refusals refused={refused} onClose={update.reset} />}
      {orders.length > 0 && (
        <div className={styles.selection} data-sticky={ids.length > 0 || undefined}>
          <label className={styles.tick}>
            <input
              type="checkbox"
              className="form-check-input"
              checked={full}
              onChange={() => set(full ? [] : orders.map(({ _id }) => _id))}
            />
            {orders.length > ORDERS_AT_ONCE ? `Select the first ${ORDERS_AT_ONCE}` : 'Select all shown'}
          </label>
          <strong aria-live="polite">{ids.length > 0 && `${ids.length} selected`}</strong>
          {ids.length > 0 && (
            <div className={styles.selectionActions}>
              <select
                className="form-select"
                aria-label="Status for the selected orders"
                value={status}
                onChange={(event) => setStatus(event.target.value as OrderStatus)}
              >
                {statuses.map((option) => (
                  <option key={option}>{option}</option>
                ))}
              </select>
              <BusyButton busy={update.isPending} onClick={ask}>
                Update Selected
              </BusyButton>
              <PackOrders ids={ids}>Pack Selected</PackOrders>
              <PrintSlips ids={ids} />
              <BookLink ids={ids} />
            </div>
          )}
        </div>
      )}
      <ConfirmDialog
        open={asked.open}
        title={`Change ${counted(asked.change.orders.length, 'order')} to ${asked.change.status}?`}
        text={<BulkQuestion change={asked.change} />}
        tone="primary"
        confirmLabel="Change Status"
        onCancel={close}
        onConfirm={() => {
          close();
          apply(asked.change);
        }}
      />
    </>
  );
}

import { staleChangesOf } from '@haat/shared-contracts/browser/http';
import { useQueryClient } from '@haat/shared-contracts/browser/query';
import { useSession } from '@haat/shared-contracts/browser/session';
import type { Order } from '@haat/shared-contracts/orders/order';
import { mayChangeStatus, STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { useState, type ReactNode } from 'react';
import styles from './orders.module.css';
import { canRejectFromList, StatusOptions } from './status-options';
import { useUpdateOrderStatus, type StatusChange } from './update-order-status';
import { useStatusQuestion } from './use-status-question';

const NEXT_STEPS: Partial<Record<OrderStatus, { to: OrderStatus; label: string }>> = {
  'Order Placed': { to: 'Processing', label: 'Process' },
  Processing: { to: 'Dispatched', label: 'Dispatch' },
  Dispatched: { to: 'Delivered', label: 'Deliver' },
};

/** Each row holds its own choice, so Update can only ever apply to its own order. */
export function StatusControl({ order }: { order: Order }): ReactNode {
  const [choice, setChoice] = useState<StatusChange>();
  const update = useUpdateOrderStatus(order._id);
  const question = useStatusQuestion(order);
  const { user } = useSession();
  const queries = useQueryClient();
  const { final } = STATUS_RULES[order.orderStatus];
  const status = final ? order.orderStatus : (choice?.to ?? order.orderStatus);
  const changed = status !== order.orderStatus;

  const next = NEXT_STEPS[order.orderStatus];

  async function apply(change: StatusChange): Promise<void> {
    if (!(await question.confirm(change.from, change.to))) return;
    update.mutate(change, {
      onSuccess: () => setChoice(undefined),
      onError(error) {
        if (staleChangesOf(error)) setChoice(undefined);
        // The change may have been made, and only its reply lost.
        else void queries.invalidateQueries({ queryKey: ['orders'] });
      },
    });
  }

  function choose(to: OrderStatus): void {
    setChoice(to === order.orderStatus ? undefined : { from: order.orderStatus, to });
  }

  return (
    <div className={styles.control}>
      {next && mayChangeStatus(user, order.orderStatus, next.to) && (
        <BusyButton
          className={`btn-sm ${styles.next}`}
          variant={changed || STATUS_RULES[next.to].final ? 'outline-secondary' : 'primary'}
          aria-label={`${next.label} order ${orderReference(order._id)}`}
          busy={update.isPending && !changed}
          // The second click of a double click would land on the step after.
          onClick={({ detail }) =>
            detail < 2 && !update.isPending && void apply({ from: order.orderStatus, to: next.to })
          }
        >
          {next.label}
        </BusyButton>
      )}
      <select
        className="form-select"
        aria-label={`Status of order ${orderReference(order._id)}`}
        disabled={final}
        value={status}
        onChange={(event) => choose(event.target.value as OrderStatus)}
      >
        <StatusOptions from={order.orderStatus} canReject={canRejectFromList(order)} />
      </select>
      <BusyButton
        className="btn-sm"
        variant={changed ? 'primary' : 'outline-secondary'}
        aria-label={`Update order ${orderReference(order._id)}`}
        aria-disabled={!changed || update.isPending}
        busy={update.isPending && changed}
        onClick={() => choice && changed && void apply(choice)}
      >
        Update
      </BusyButton>
      {question.dialog}
    </div>
  );
}

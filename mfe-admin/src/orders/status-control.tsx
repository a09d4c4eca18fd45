import { useQueryClient } from '@haat/shared-contracts/browser/query';
import type { Order } from '@haat/shared-contracts/entities';
import { shortId } from '@haat/shared-contracts/ids';
import { ORDER_STATUSES, STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/order-status';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { useState, type ReactNode } from 'react';
import styles from './orders.module.css';
import { useUpdateOrderStatus } from './update-order-status';

/** Each row holds its own choice, so Update can only ever apply to its own order. */
export function StatusControl({ order }: { order: Order }): ReactNode {
  const [choice, setChoice] = useState<OrderStatus>();
  const update = useUpdateOrderStatus(order._id);
  const queries = useQueryClient();
  const { final } = STATUS_RULES[order.orderStatus];
  const status = final ? order.orderStatus : (choice ?? order.orderStatus);
  const changed = status !== order.orderStatus;

  function apply(): void {
    if (!changed) return;
    update.mutate(status, {
      onSuccess: () => setChoice(undefined),
      // Someone else may have moved the order on.
      onError: () => void queries.invalidateQueries({ queryKey: ['orders'] }),
    });
  }

  return (
    <div className={styles.control}>
      <select
        className="form-select"
        aria-label={`Status of order ${shortId(order._id)}`}
        disabled={final}
        value={status}
        onChange={(event) => setChoice(event.target.value as OrderStatus)}
      >
        {ORDER_STATUSES.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
      <BusyButton
        className="btn-sm"
        variant={changed ? 'primary' : 'outline-secondary'}
        aria-label={`Update order ${shortId(order._id)}`}
        aria-disabled={!changed || update.isPending}
        disabled={final}
        busy={update.isPending}
        onClick={apply}
      >
        Update
      </BusyButton>
    </div>
  );
}

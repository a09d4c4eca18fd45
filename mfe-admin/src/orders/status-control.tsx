import { shortId } from '@haat/shared-contracts/api/ids';
import { staleChangesOf } from '@haat/shared-contracts/browser/http';
import { useQueryClient } from '@haat/shared-contracts/browser/query';
import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { useState, type ReactNode } from 'react';
import styles from './orders.module.css';
import { canRejectFromList, StatusOptions } from './status-options';
import { useUpdateOrderStatus, type StatusChange } from './update-order-status';
import { useStatusQuestion } from './use-status-question';

/** Each row holds its own choice, so Update can only ever apply to its own order. */
export function StatusControl({ order }: { order: Order }): ReactNode {
  const [choice, setChoice] = useState<StatusChange>();
  const update = useUpdateOrderStatus(order._id);
  const question = useStatusQuestion(order);
  const queries = useQueryClient();
  const { final } = STATUS_RULES[order.orderStatus];
  const status = final ? order.orderStatus : (choice?.to ?? order.orderStatus);
  const changed = status !== order.orderStatus;

  async function apply(): Promise<void> {
    if (!choice || !changed || !(await question.confirm(choice.from, choice.to))) return;
    update.mutate(choice, {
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
      <select
        className="form-select"
        aria-label={`Status of order ${shortId(order._id)}`}
        disabled={final}
        value={status}
        onChange={(event) => choose(event.target.value as OrderStatus)}
      >
        <StatusOptions canReject={canRejectFromList(order)} />
      </select>
      <BusyButton
        className="btn-sm"
        variant={changed ? 'primary' : 'outline-secondary'}
        aria-label={`Update order ${shortId(order._id)}`}
        aria-disabled={!changed || update.isPending}
        busy={update.isPending}
        onClick={() => void apply()}
      >
        Update
      </BusyButton>
      {question.dialog}
    </div>
  );
}

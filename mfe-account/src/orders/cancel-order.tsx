import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient } from '@haat/shared-contracts/browser/query';
import { formatRupees } from '@haat/shared-contracts/money';
import { cancelOrder } from '@haat/shared-contracts/orders/calls';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import type { OrderDetails } from '@haat/shared-ui/orders/get-order';
import { useState, type ReactNode } from 'react';
import { bus } from '../bus';

export function CancelOrder({ details: { order, sent } }: { details: OrderDetails }): ReactNode {
  const [asking, setAsking] = useState(false);
  const queries = useQueryClient();
  const cancel = useMutation({
    mutationFn: () =>
      callApi(cancelOrder, { params: { orderId: order._id }, basedOn: { orderStatus: order.orderStatus } }),
    meta: { failureNotice: 'Unable to cancel the order' },
    onSuccess: (reply) => reply && bus.send('notice:show', { kind: 'success', text: reply.msg }),
    // After a refusal too, as the order may have been dispatched meanwhile.
    onSettled: () =>
      Promise.all(['orders', 'products'].map((topic) => queries.invalidateQueries({ queryKey: [topic] }))),
  });
  return (
    <>
      {!sent && STATUS_RULES[order.orderStatus].onItsWay && (
        <BusyButton variant="outline-secondary" busy={cancel.isPending} onClick={() => setAsking(true)}>
          Cancel Order
        </BusyButton>
      )}
      <ConfirmDialog
        open={asking}
        title="Cancel this order?"
        text={`Order ${orderReference(order._id)}, for ${formatRupees(order.grandTotal)}, will not be sent, and there is nothing to pay.`}
        cancelLabel="Keep Order"
        confirmLabel="Yes, Cancel"
        onCancel={() => setAsking(false)}
        onConfirm={() => {
          setAsking(false);
          cancel.mutate();
        }}
      />
    </>
  );
}

import type { Reply } from '@haat/shared-contracts/api/protocol';
import { useMutation, useQueryClient, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { getSession } from '@haat/shared-contracts/browser/session';
import type { Order } from '@haat/shared-contracts/orders/order';
import { bus } from '../bus';
import { orderQueryKey } from '../confirmation/get-order';
import { isCancelledOrRejected } from './order-attempt';
import { reasonForFailure } from './order-refusal';
import { placeOrder, type ShownCheckout } from './place-order';

export type PlaceOrder = UseMutationResult<Reply<Order> | undefined, Error, ShownCheckout>;

export function usePlaceOrder(buyerId: string, openedAt: number): PlaceOrder {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (shown: ShownCheckout) => placeOrder(buyerId, shown, openedAt),
    onError: (error) =>
      bus.send('notice:show', {
        kind: 'error',
        text: 'Placing Order is Failed!',
        detail: reasonForFailure(error),
      }),
    onSuccess: (reply, { lines }) => {
      if (!reply || getSession().user?._id !== buyerId || isCancelledOrRejected(reply.data)) return;
      queryClient.setQueryData(orderQueryKey(reply.data._id), reply.data);
      bus.send('notice:show', { kind: 'success', text: reply.msg });
      bus.publish('shopper:acted', { action: 'ordered', items: [...lines], orderId: reply.data._id });
    },
    // After a failure too: the order may exist, or the address may have gone.
    onSettled: () => {
      for (const topic of ['orders', 'products', 'address'])
        void queryClient.invalidateQueries({ queryKey: [topic] });
    },
  });
}

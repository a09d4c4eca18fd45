import type { Reply } from '@haat/shared-contracts/api/protocol';
import { useMutation, useQueryClient, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { getSession } from '@haat/shared-contracts/browser/session';
import type { Order } from '@haat/shared-contracts/orders/order';
import { bus } from '../bus';
import { ownerOf } from '../cart/cart-store';
import { orderQueryKey } from '../confirmation/get-order';
import { isCancelledOrRejected } from './order-attempt';
import { codeRefusalOf, reasonForFailure } from './order-refusal';
import { placeOrder, type ShownCheckout } from './place-order';

export type PlaceOrder = UseMutationResult<Reply<Order> | undefined, Error, ShownCheckout>;

export function usePlaceOrder(owner: string, openedAt: number): PlaceOrder {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (shown: ShownCheckout) => placeOrder(owner, shown, openedAt),
    onError: (error) => {
      if (codeRefusalOf(error)) return;
      bus.send('notice:show', {
        kind: 'error',
        text: 'Placing Order is Failed!',
        detail: reasonForFailure(error),
      });
    },
    onSuccess: (reply, { lines }) => {
      if (!reply || ownerOf(getSession()) !== owner || isCancelledOrRejected(reply.data)) return;
      queryClient.setQueryData(orderQueryKey(reply.data._id), reply.data);
      bus.send('notice:show', { kind: 'success', text: reply.msg });
      bus.publish('shopper:acted', {
        action: 'ordered',
        items: [...lines],
        orderId: reply.data._id,
        grandTotal: reply.data.grandTotal,
      });
    },
    // After a failure too: the order may exist, or the address may have gone.
    onSettled: async (_reply, error) => {
      for (const topic of ['orders', 'products', 'address'])
        void queryClient.invalidateQueries({ queryKey: [topic] });
      // The button stays busy until today's total is on screen.
      if (error && !codeRefusalOf(error)) await queryClient.invalidateQueries({ queryKey: ['quote'] });
    },
  });
}

import type { Reply } from '@haat/shared-contracts/api';
import { useMutation, useQueryClient, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import { getSession } from '@haat/shared-contracts/browser/session';
import type { Order } from '@haat/shared-contracts/entities';
import { bus } from '../bus';
import type { Line } from '../cart/cart';
import { orderQueryKey } from '../confirmation/get-order';
import { placeOrder } from './place-order';

export function usePlaceOrder(
  buyerId: string,
  openedAt: number,
): UseMutationResult<Reply<Order> | undefined, Error, Line[]> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (lines: Line[]) => placeOrder(buyerId, lines, openedAt),
    meta: { failureNotice: 'Placing Order is Failed!' },
    onSuccess: (reply) => {
      if (!reply || getSession().user?._id !== buyerId) return;
      queryClient.setQueryData(orderQueryKey(reply.data._id), reply.data);
      bus.send('notice:show', { kind: 'success', text: reply.msg });
    },
    // After a failure too: the order may exist, or the address may have gone.
    onSettled: () => {
      for (const topic of ['orders', 'products', 'address'])
        void queryClient.invalidateQueries({ queryKey: [topic] });
    },
  });
}

import type { Reply } from '@haat/shared-contracts/api/protocol';
import { CallError, callAsUser } from '@haat/shared-contracts/browser/http';
import {
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseQueryResult,
} from '@haat/shared-contracts/browser/query';
import type { Order } from '@haat/shared-contracts/orders/order';
import { useEffect } from 'react';

/** Null when there is no such order for this person. */
async function getOrder(orderId: string): Promise<Order | null> {
  try {
    return (await callAsUser<Reply<Order>>({ url: `/api/orders/${orderId}` }))?.data ?? null;
  } catch (error) {
    if (error instanceof CallError && (error.status === 403 || error.status === 404)) return null;
    throw error;
  }
}

export function orderQueryKey(orderId: string): QueryKey {
  return ['orders', 'mfe-cart-checkout', orderId];
}

/** Dropped when the page closes, so that coming back after a cancellation does not first show the order as placed. */
export function useOrder(orderId: string): UseQueryResult<Order | null> {
  const queryClient = useQueryClient();
  useEffect(
    () => () => queryClient.removeQueries({ queryKey: orderQueryKey(orderId) }),
    [queryClient, orderId],
  );
  return useQuery({ queryKey: orderQueryKey(orderId), queryFn: () => getOrder(orderId) });
}

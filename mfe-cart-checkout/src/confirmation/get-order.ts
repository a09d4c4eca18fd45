import { CallError, callApi } from '@haat/shared-contracts/browser/http';
import {
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseQueryResult,
} from '@haat/shared-contracts/browser/query';
import { getOrder } from '@haat/shared-contracts/orders/calls';
import type { Order } from '@haat/shared-contracts/orders/order';
import { useEffect } from 'react';

/** Null when there is no such order for this person. */
async function findOrder(orderId: string): Promise<Order | null> {
  try {
    return (await callApi(getOrder, { params: { orderId } }))?.data ?? null;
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
  return useQuery({ queryKey: orderQueryKey(orderId), queryFn: () => findOrder(orderId) });
}

import { callApi, CallError } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { getOrder, getOrderTimeline } from '@haat/shared-contracts/orders/calls';
import type { OrderEvent, OrderTimeline } from '@haat/shared-contracts/orders/fulfilment';
import type { Order } from '@haat/shared-contracts/orders/order';

export interface OrderDetails extends OrderTimeline {
  order: Order;
}

async function getOrderDetails(orderId: string, signal: AbortSignal): Promise<OrderDetails | null> {
  const request = { params: { orderId }, signal };
  try {
    const [order, timeline] = await Promise.all([
      callApi(getOrder, request),
      callApi(getOrderTimeline, request),
    ]);
    return order && timeline ? { order: order.data, ...timeline.data } : null;
  } catch (error) {
    if (error instanceof CallError && (error.status === 404 || error.status === 400)) return null;
    throw error;
  }
}

/** Never cached between visits, so a form starts from the current order. Its data is null when there is no such order. */
export function useOrderDetails(bundle: string, orderId: string): UseQueryResult<OrderDetails | null> {
  return useQuery({
    queryKey: ['orders', bundle, 'one', orderId],
    queryFn: ({ signal }) => getOrderDetails(orderId, signal),
    gcTime: 0,
  });
}

/** How many of each variant have come back. */
export function returnedCounts(events: OrderEvent[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { variant, count } of events.flatMap((event) => event.returned?.lines ?? [])) {
    counts.set(variant, (counts.get(variant) ?? 0) + count);
  }
  return counts;
}

import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { Order } from '@haat/shared-contracts/orders/order';
import { getOrderReturns } from '@haat/shared-contracts/returns/calls';
import type { OrderReturns } from '@haat/shared-contracts/returns/return-request';

/** The call is made only for a delivered order, since no other can have returns. */
export function useOrderReturns(bundle: string, order: Order): UseQueryResult<OrderReturns | null> {
  return useQuery({
    queryKey: ['orders', bundle, 'returns', order._id],
    queryFn: async ({ signal }) =>
      (await callApi(getOrderReturns, { params: { orderId: order._id }, signal }))?.data ?? null,
    enabled: order.orderStatus === 'Delivered',
    gcTime: 0,
  });
}

import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { syncCart } from './sync-cart';

/** Brings the cart in step with the saved one each time a page opens. The result is in the cart's store. */
export function useCartSync(owner: string, options: { alwaysSave: boolean }): UseQueryResult<null> {
  return useQuery({
    queryKey: ['cart', 'mfe-cart-checkout', owner, options],
    queryFn: () => syncCart(owner, options).then(() => null),
    gcTime: 0,
    retry: false,
  });
}

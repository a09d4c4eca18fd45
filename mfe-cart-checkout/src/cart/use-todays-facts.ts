import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { getSession } from '@haat/shared-contracts/browser/session';
import { withFacts } from './cart';
import { ownerOf, readCart, updateCart } from './cart-store';
import { getGoods } from './get-goods';
import { factsOf } from './product-facts';

async function refreshFacts(owner: string): Promise<null> {
  const ids = readCart(owner).lines.map((line) => line.variantId);
  if (ids.length === 0) return null;
  const products = await getGoods(ids);
  if (ownerOf(getSession()) !== owner) return null;
  updateCart(owner, (cart) =>
    withFacts(cart, ({ variantId }) => {
      const product = products.get(variantId);
      if (product) return factsOf(product, variantId);
      return ids.includes(variantId) ? { available: false } : undefined;
    }),
  );
  return null;
}

/** Writes today's prices and stock into the cart's lines, for a guest too. */
export function useTodaysFacts(owner: string): UseQueryResult<null> {
  return useQuery({
    queryKey: ['products', 'mfe-cart-checkout', owner],
    queryFn: () => refreshFacts(owner),
    gcTime: 0,
    meta: { failureNotice: 'Getting All Products is Failed!' },
  });
}

import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { getSession } from '@haat/shared-contracts/browser/session';
import { withFacts } from './cart';
import { ownerOf, readCart, updateCart } from './cart-store';
import { getProducts } from './get-products';
import { factsOf } from './product-facts';

async function refreshFacts(owner: string): Promise<null> {
  const ids = [...new Set(readCart(owner).lines.map((line) => line.productId))];
  const products = await getProducts(ids);
  if (ids.length === 0 || ownerOf(getSession()) !== owner) return null;
  updateCart(owner, (cart) =>
    withFacts(cart, ({ productId, variantId }) => {
      const product = products.get(productId);
      if (product) return factsOf(product, variantId);
      return ids.includes(productId) ? { available: false } : undefined;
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

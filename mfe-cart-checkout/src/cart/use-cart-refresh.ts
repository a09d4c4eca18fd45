import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { getSession } from '@haat/shared-contracts/browser/session';
import { getCartGoods } from '@haat/shared-contracts/carts/calls';
import { refreshLines } from './cart';
import { ownerOf, readCart, updateCart } from './cart-store';
import { lineDetails } from './line-details';

async function refreshCart(owner: string): Promise<null> {
  const ids = readCart(owner).lines.map((line) => line.variantId);
  if (ids.length === 0) return null;
  const { data: products } = await callApi(getCartGoods, { query: { variants: ids.join() } });
  if (ownerOf(getSession()) !== owner) return null;
  updateCart(owner, (cart) =>
    refreshLines(cart, ({ variantId }) => {
      const product = products.find(({ variants }) => variants.some(({ _id }) => _id === variantId));
      if (product) return lineDetails(product, variantId);
      return ids.includes(variantId) ? { available: false } : undefined;
    }),
  );
  return null;
}

/** Writes today's prices and stock into the cart's lines, for a guest too. */
export function useCartRefresh(owner: string, enabled = true): UseQueryResult<null> {
  return useQuery({
    queryKey: ['products', 'mfe-cart-checkout', owner],
    queryFn: () => refreshCart(owner),
    enabled,
    gcTime: 0,
    meta: { failureNotice: 'Getting All Products is Failed!' },
  });
}

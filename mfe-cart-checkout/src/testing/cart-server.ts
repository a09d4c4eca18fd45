import { staleChanges } from '@haat/shared-contracts/api/stale';
import { cartLinesOf } from '@haat/shared-contracts/carts/cart-state';
import { serve } from '@haat/shared-ui/testing/stand-in-server';
import type { Line } from '../cart/cart';
import { productOf } from './goods';

interface Save {
  products: { variant: string; count: number; price: number }[];
  basedOn?: object;
}

/** Stands in for the cart calls of a shop that sells `goods`. `more` adds or replaces answers. */
export function serveCart(goods: Line[], lines: Line[] = [], more: Parameters<typeof serve>[0] = {}) {
  const saved = { lines, lastOrderId: null as string | null };
  const reply = () => ({
    data: {
      products: saved.lines.map((line) => {
        const today = goods.find(({ variantId }) => variantId === line.variantId) ?? line;
        const { variantId: variant, count, price: seenPrice, available } = line;
        return {
          product: productOf(today),
          variant,
          options: {},
          count,
          price: today.price,
          seenPrice,
          available,
        };
      }),
      lastOrderId: saved.lastOrderId,
    },
  });
  /** The 409 for a write that is not based on the saved cart, and on `also`. */
  function refusalIfStale(body: unknown, also = {}) {
    const current = { cartLines: cartLinesOf(saved.lines), lastOrderId: saved.lastOrderId, ...also };
    const changes = staleChanges((body as Save).basedOn, current);
    return changes.length > 0
      ? { status: 409, msg: 'Changed', data: { reason: 'stale', changes } }
      : undefined;
  }
  const calls = serve({
    'GET /api/carts/me': reply,
    'POST /api/carts': ({ body }) => {
      const refusal = refusalIfStale(body);
      if (refusal) return refusal;
      saved.lines = (body as Save).products.flatMap(({ variant, count, price }) =>
        goods.filter((line) => line.variantId === variant).map((line) => ({ ...line, count, price })),
      );
      return reply();
    },
    'GET /api/carts/goods': () => ({ data: goods.map(productOf) }),
    ...more,
  });
  return { saved, calls, refusalIfStale };
}

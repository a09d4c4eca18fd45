import { serve } from '@haat/shared-ui/testing/stand-in-server';
import type { Line } from '../cart/cart';
import { productOf } from './goods';

/** Stands in for the cart calls of a shop that sells `goods`. `more` adds or replaces answers. */
export function serveCart(goods: Line[], lines: Line[] = [], more: Parameters<typeof serve>[0] = {}) {
  const saved = { lines };
  const reply = () => ({
    data: {
      products: saved.lines.map((line) => ({ ...line, product: productOf(line), variant: line.variantId })),
    },
  });
  const calls = serve({
    'GET /api/carts/me': reply,
    'POST /api/carts/': ({ body }) => {
      const { products } = body as { products: { variant: string; count: number }[] };
      saved.lines = products.flatMap(({ variant, count }) =>
        goods.filter((line) => line.variantId === variant).map((line) => ({ ...line, count })),
      );
      return reply();
    },
    'GET /api/products': { data: goods.map(productOf) },
    ...more,
  });
  return { saved, calls };
}

import { useQueryClient } from '@haat/shared-contracts/browser/query';
import { useNavigate } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/entities';
import { productPath } from '@haat/shared-contracts/paths';
import { useMemo, type ComponentProps } from 'react';
import { productQuery } from '../product/product-query';

/** A pointer that leaves sooner was only passing. */
const LINGER_MS = 80;

export type LinkTo = (product: Product) => ComponentProps<'a'>;

/**
 * The props of a link to a product, which fetches its data and its page's code as the shopper reaches for it.
 * The router's own `Link` watches the URL, so a thousand of them would all be redrawn at each search.
 */
export function useProductLinks(): LinkTo {
  const navigate = useNavigate();
  const cache = useQueryClient();
  return useMemo(() => {
    let lingering: ReturnType<typeof setTimeout> | undefined;
    return ({ _id, categoryObj }) => {
      const href = productPath(categoryObj.name, _id);
      const prefetch = (): void => {
        void cache.prefetchQuery(productQuery(_id));
        // The shell tries again when the page is opened, and reports a failure then.
        import(/* webpackChunkName: "product-product-page" */ '../product/product-page').catch(
          () => undefined,
        );
      };
      return {
        href,
        onFocus: prefetch,
        onTouchStart: prefetch,
        onPointerEnter: () => (lingering = setTimeout(prefetch, LINGER_MS)),
        onPointerLeave: () => clearTimeout(lingering),
        onClick(event) {
          if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
          event.preventDefault();
          void navigate(href);
        },
      };
    };
  }, [navigate, cache]);
}

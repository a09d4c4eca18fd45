import { useNavigate } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { handlePath } from '@haat/shared-contracts/paths';
import { useCallback, type ComponentProps } from 'react';

export type LinkTo = (product: Product) => ComponentProps<'a'>;

/** The props of a link to a product. The router's `Link` watches the URL, so a search would redraw every one. */
export function useProductLinks(): LinkTo {
  const navigate = useNavigate();
  return useCallback(
    ({ handle }) => {
      const href = handlePath(handle);
      return {
        href,
        onClick(event) {
          if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
          event.preventDefault();
          void navigate(href);
        },
      };
    },
    [navigate],
  );
}

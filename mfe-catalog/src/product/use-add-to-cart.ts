import { CallError } from '@haat/shared-contracts/browser/http';
import { useQueryClient, type QueryClient } from '@haat/shared-contracts/browser/query';
import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { lineName, toCartAdd } from '@haat/shared-contracts/catalog/variants';
import { formatRupees, priceWithTax } from '@haat/shared-contracts/money';
import { ADDING_ATTRIBUTE, FIRST_PAINT_ATTRIBUTE } from '@haat/shared-contracts/page/first-paint';
import { useCallback } from 'react';
import { bus } from '../bus';
import { productKey } from '../query-keys';
import { fetchProduct } from './product-query';
import { updateCards } from './update-cards';

/** How long a press waits for the current price and stock. */
const MAX_WAIT_MS = 600;

/** Resolves to whether the variant went to the cart. */
export type AddToCart = (product: Product, variant: Variant, buyNow?: true) => Promise<boolean>;

/** The variants whose price and stock are being checked. */
const adding = new Set<string>();

function showAdding(variantId: string, isAdding: boolean): void {
  if (isAdding) adding.add(variantId);
  else adding.delete(variantId);
  document.querySelector(`[${ADDING_ATTRIBUTE}]`)?.setAttribute(ADDING_ATTRIBUTE, String(adding.size));
}

/** Undefined if the answer takes too long. The badge shows the press meanwhile. */
async function waitBriefly<Answer>(
  fetching: Promise<Answer>,
  variantId: string,
): Promise<Answer | undefined> {
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, MAX_WAIT_MS));
  showAdding(variantId, true);
  return Promise.race([fetching, timeout]).finally(() => showAdding(variantId, false));
}

/** Null if it is no longer sold, and undefined if the server could not say. */
async function fetchCurrent(cache: QueryClient, productId: string): Promise<Product | null | undefined> {
  // The cache's own fetch would be cancelled when the picker closes.
  const current = await fetchProduct(productId).catch((error: unknown) =>
    error instanceof CallError && error.status === 404 ? null : undefined,
  );
  if (current) for (const name of [productId, current.handle]) cache.setQueryData(productKey(name), current);
  if (current !== undefined) updateCards(cache, productId, current);
  return current;
}

function sameVariant(product: Product | null | undefined, { _id }: Variant): Variant | undefined {
  return product?.variants.find((variant) => variant._id === _id);
}

/** A message for the shopper, if the variant has changed since it was shown. */
function describeChange(title: string, shown: Variant, current: Variant | undefined): string | undefined {
  const name = lineName(title, shown.options);
  if (!current) return `${name} is no longer available`;
  if (current.quantity === 0) return `${name} has sold out`;
  if (current.price !== shown.price)
    return `${name} is now ${formatRupees(current.price)}, not ${formatRupees(shown.price)}`;
  const [total, shownTotal] = [priceWithTax(current), priceWithTax(shown)];
  if (total === shownTotal) return undefined;
  return `${name} is now ${formatRupees(total)} with tax, not ${formatRupees(shownTotal)}`;
}

/**
 * Adds a variant if it is still what the screen showed, and otherwise says what changed. On a slow connection it adds
 * without waiting, and reports a change when the reply comes. Keeps its identity between renders.
 */
export function useAddToCart(): AddToCart {
  const cache = useQueryClient();
  return useCallback(
    async (product, variant, buyNow) => {
      function reportChange(current: Product | null | undefined, detail: string): boolean {
        const text =
          current !== undefined && describeChange(product.title, variant, sameVariant(current, variant));
        if (text) bus.send('notice:show', { kind: 'error', text, detail });
        return Boolean(text);
      }

      // The checkout, which opens next, checks the price and stock itself.
      if (buyNow) {
        bus.send('cart:add', { ...toCartAdd(product, variant), buyNow });
        return true;
      }
      const fetching = fetchCurrent(cache, product._id);
      // A replayed tap has already waited, for the page's code.
      const isReplayed = document.querySelector(`[${FIRST_PAINT_ATTRIBUTE}]`) !== null;
      const current = isReplayed ? undefined : await waitBriefly(fetching, variant._id);
      if (reportChange(current, 'It was not added to your cart.')) return false;
      bus.send('cart:add', toCartAdd(current ?? product, sameVariant(current, variant) ?? variant));
      if (!current) void fetching.then((late) => reportChange(late, 'Please check your cart.'));
      return true;
    },
    [cache],
  );
}

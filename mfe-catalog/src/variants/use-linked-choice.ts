import { useSearchParams } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { useEffect, useEffectEvent } from 'react';
import { useVariantChoice, type VariantChoice } from './use-variant-choice';

/** A choice that starts from the URL's `variant` and is written back to it, so each variant has a link. */
export function useLinkedChoice(product: Product): VariantChoice {
  const [params, setParams] = useSearchParams();
  const linked = product.variants.find(({ _id }) => _id === params.get('variant'));
  const choice = useVariantChoice(product, new Map(Object.entries(linked?.options ?? {})));
  const isWhole = product.variants.length > 1 && choice.options.every(({ picked }) => picked !== undefined);
  const chosenId = isWhole ? choice.matching[0]?._id : undefined;

  const writeToUrl = useEffectEvent((id: string | undefined) => {
    if (id === linked?._id) return;
    const next = new URLSearchParams(params);
    if (id) next.set('variant', id);
    else next.delete('variant');
    setParams(next, { replace: true });
  });
  useEffect(() => writeToUrl(chosenId), [chosenId]);
  return choice;
}

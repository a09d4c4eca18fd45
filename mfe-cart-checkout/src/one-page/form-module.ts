/** The form and its libraries are a download of their own, which a shop without the one-page checkout never makes. */

import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import type { CheckoutForm } from './checkout-form';

interface FormModule {
  CheckoutForm: typeof CheckoutForm;
}

function loadForm(): Promise<FormModule> {
  return import(/* webpackChunkName: "checkout-form" */ './checkout-form');
}

/** A failure is left for the checkout to retry and show. */
export function prefetchForm(): void {
  if (shopFacts().store.checkout) loadForm().catch(() => undefined);
}

export function useFormModule(): UseQueryResult<FormModule> {
  return useQuery({
    queryKey: ['checkout-form', 'mfe-cart-checkout'],
    queryFn: loadForm,
    staleTime: Infinity,
    structuralSharing: false,
  });
}

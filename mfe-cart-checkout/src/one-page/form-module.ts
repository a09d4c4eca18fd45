/** The form and its libraries are a download of their own, which a shop without the one-page checkout never makes. */

import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import type { Intent } from '@haat/shared-contracts/page-component';
import type { CheckoutForm } from './checkout-form';

interface FormModule {
  CheckoutForm: typeof CheckoutForm;
}

const FORM_QUERY = {
  queryKey: ['checkout-form', 'mfe-cart-checkout'],
  queryFn: (): Promise<FormModule> => import(/* webpackChunkName: "checkout-form" */ './checkout-form'),
  staleTime: Infinity,
  structuralSharing: false,
};

/** The checkout then opens with its form, and no spinner. A failure is left for it to retry and show. */
export function prefetchForm({ queryClient }: Intent): void {
  if (shopFacts().store.checkout) void queryClient.prefetchQuery(FORM_QUERY);
}

export function useFormModule(): UseQueryResult<FormModule> {
  return useQuery(FORM_QUERY);
}

import { trimmedText } from '@haat/shared-contracts/api/input-fields';
import { callApi } from '@haat/shared-contracts/browser/http';
import { createOffer, updateOffer } from '@haat/shared-contracts/offers/calls';
import { offerInputSchema, type OfferInput } from '@haat/shared-contracts/offers/inputs';
import type { Offer } from '@haat/shared-contracts/offers/offer';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import type { ReactNode } from 'react';
import type { InferType } from 'yup';
import { pickedProducts } from '../collections/product-picker';
import { useChange, type Edit } from '../use-change';
import { OfferFields } from './offer-fields';
import { editedPartOf, valuesOf } from './offer-values';

const schema = offerInputSchema.omit(['productIds']).shape({
  scope: trimmedText('Applies To').required('Choose what the offer applies to'),
  products: pickedProducts.when(['scope', 'categoryIds'], {
    is: (scope: string, categoryIds: string[]) => scope === 'goods' && categoryIds.length === 0,
    then: (list) => list.min(1, 'Pick at least one category or product'),
  }),
});

function inputOf({ scope, products, categoryIds, ...fields }: InferType<typeof schema>): OfferInput {
  if (scope === 'cart') return { ...fields, categoryIds: [], productIds: [] };
  return { ...fields, categoryIds, productIds: products.map(({ _id }) => _id) };
}

/** Without an offer, it adds one. */
export function OfferForm({ offer, onSaved }: { offer?: Offer; onSaved: () => void }): ReactNode {
  const save = useChange({
    send: ({ body, basedOn }: Edit<OfferInput>) =>
      offer
        ? callApi(updateOffer, { params: { offerId: offer._id }, body, basedOn })
        : callApi(createOffer, { body }),
    topics: ['offers'],
    failureNotice: true,
  });
  return (
    <Form
      schema={schema}
      initialValues={valuesOf(offer)}
      basedOn={offer && editedPartOf(offer)}
      draftKey={offer?._id}
      onSubmit={(typed, _helpers, basedOn) =>
        save.mutateAsync({ body: inputOf(typed), basedOn }).then(onSaved)
      }
    >
      <OfferFields />
      <SubmitButton className="w-100 mt-3">Save Offer</SubmitButton>
    </Form>
  );
}

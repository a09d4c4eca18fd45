import type { Offer } from '@haat/shared-contracts/catalog/offer';
import type { ReactNode } from 'react';
import { Price } from './price';

/** A product's price on a card or a tile. It says when other variants cost more, and when tax is still to be added. */
export function OfferPrice({ offer: { variant, from } }: { offer: Offer }): ReactNode {
  return (
    <>
      {from && <small>From </small>}
      <Price rupees={variant.price} />
      {!variant.taxIncluded && variant.taxRate > 0 && (
        <small>
          {' '}
          <span className="text-nowrap">+ tax</span>
        </small>
      )}
    </>
  );
}

import type { DisplayedPrice } from '@haat/shared-contracts/catalog/displayed-price';
import type { ReactNode } from 'react';
import { Price } from './price';

/** A product's price on a card or a tile. It says when other variants cost more, and when tax is still to be added. */
export function OfferPrice({ offer: { variant, from } }: { offer: DisplayedPrice }): ReactNode {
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

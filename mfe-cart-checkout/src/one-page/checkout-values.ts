import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import { shortAddressSchema } from '@haat/shared-contracts/addresses/inputs';
import { requiredText } from '@haat/shared-contracts/api/input-fields';
import { oneTimeCode } from '@haat/shared-contracts/guests/fields';
import { guestOrderSchema } from '@haat/shared-contracts/guests/inputs';
import { LIMITS } from '@haat/shared-contracts/limits';
import { readDraft, saveDraft } from '@haat/shared-contracts/page/drafts';
import { BLANK_ADDRESS } from '@haat/shared-ui/addresses/short-address-fields';
import { CHECKOUT_DRAFT } from '../checkout/with-cart';

export interface CheckoutValues extends AddressFields {
  email: string;
  gstin: string;
  businessName: string;
  /** The one-time code. */
  code: string;
}

export const savedAddressSchema = guestOrderSchema
  .pick(['email', 'gstin', 'businessName'])
  .shape({ code: oneTimeCode });

export const typedAddressSchema = savedAddressSchema
  .concat(shortAddressSchema)
  .shape({ name: requiredText('Full Name', LIMITS.addressFieldLength) });

interface Draft {
  owner: string;
  values: CheckoutValues;
}

/** A visitor has a draft too, since a phone may discard the tab while they fetch a code from their messages. */
export function saveTyped(owner: string, values: CheckoutValues): void {
  saveDraft(CHECKOUT_DRAFT, { owner, values: { ...values, code: '' } } satisfies Draft);
}

export function startingValues(owner: string): CheckoutValues {
  const draft = readDraft<Draft>(CHECKOUT_DRAFT);
  const blank = { ...BLANK_ADDRESS, email: '', gstin: '', businessName: '', code: '' };
  return draft?.owner === owner ? { ...blank, ...draft.values } : blank;
}

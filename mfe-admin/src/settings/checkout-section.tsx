import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import type { ReactNode } from 'react';
import { SectionForm } from './section-form';
import { SwitchField } from './switch-field';

export function CheckoutSection({ checkout }: ShopSettings): ReactNode {
  return (
    <SectionForm
      section="checkout"
      stored={checkout}
      about="Any of these gives the one-page checkout. A code needs a gateway, under Messages, and no order is taken while the gateway cannot send one."
    >
      <SwitchField name="onePage" label="One-page checkout, with the address in it" />
      <SwitchField name="guests" label="Take orders without an account" />
      <SwitchField name="oneTimeCode" label="Ask for a one-time code, sent to the mobile" />
    </SectionForm>
  );
}

import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { AddressForm, useWayBack } from './address-form';

export default function AddAddressPage(): ReactNode {
  return (
    <Page
      title="Add Your Shipping Address"
      description="It replaces any address that you saved before."
      back={useWayBack()}
      width="narrow"
    >
      <AddressForm />
    </Page>
  );
}

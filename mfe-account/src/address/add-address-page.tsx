import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { AddressForm, useBackLink } from './address-form';
import { useAddress } from './get-address';

export default function AddAddressPage(): ReactNode {
  const saved = useAddress().data;
  return (
    <Page
      title="Add Your Shipping Address"
      description="It replaces any address that you saved before."
      back={useBackLink()}
      width="narrow"
    >
      <AddressForm saved={saved} />
    </Page>
  );
}

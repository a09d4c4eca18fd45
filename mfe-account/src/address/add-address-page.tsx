import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { AddressForm, useBackLink } from './address-form';
import { hasAddressBook, useAddress } from './get-address';

function ReplacingForm(): ReactNode {
  return <AddressForm saved={useAddress().data} />;
}

export default function AddAddressPage(): ReactNode {
  const replaces = !hasAddressBook();
  return (
    <Page
      title="Add Your Shipping Address"
      description={replaces && 'It replaces any address that you saved before.'}
      back={useBackLink()}
      width="narrow"
    >
      {replaces ? <ReplacingForm /> : <AddressForm saved={undefined} />}
    </Page>
  );
}

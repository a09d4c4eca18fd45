import { Link, useLocation, useParams } from '@haat/shared-contracts/browser/router';
import { editAddressPath, PATHS, type ReturnState } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { Loading } from '@haat/shared-ui/states/loading';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { MapPinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { AddressForm, useBackLink } from './address-form';
import { useAddress } from './get-address';

function AddressEditor(): ReactNode {
  const { addressId } = useParams();
  const returnState = useLocation().state as ReturnState | null;
  const query = useAddress(addressId);
  const address = query.data;

  // Wait for a fresh copy, so that the user never edits a cached address.
  if (!query.isFetchedAfterMount) return <Loading />;
  if (address === undefined) return <Waiting query={query} />;
  if (address && address._id === addressId) return <AddressForm address={address} saved={address} />;
  return (
    <EmptyState icon={MapPinOff} title="Address Not Found" text="It may have been deleted or replaced.">
      <Link
        to={address ? editAddressPath(address._id) : PATHS.addAddress}
        state={returnState}
        className="btn btn-primary"
      >
        {address ? 'Edit Your Saved Address' : 'Add Address'}
      </Link>
    </EmptyState>
  );
}

export default function EditAddressPage(): ReactNode {
  return (
    <Page
      title="Edit Your Shipping Address"
      description="Orders already placed keep their address."
      back={useBackLink()}
      width="narrow"
    >
      <AddressEditor />
    </Page>
  );
}

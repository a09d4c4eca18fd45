import type { Address } from '@haat/shared-contracts/addresses/address';
import { addressProblems, tidyAddress } from '@haat/shared-contracts/addresses/address-rules';
import { reasonOf } from '@haat/shared-contracts/browser/http';
import type { UseQueryResult } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { editAddressPath, PATHS, type ReturnState } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import { AddressLines } from '@haat/shared-ui/orders/address-lines';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './checkout.module.css';
import { EditLink } from './edit-link';

export const BACK_TO_CHECKOUT: ReturnState = { returnTo: PATHS.checkout };

function MissingAddress({ query }: { query: UseQueryResult<Address | null> }): ReactNode {
  if (query.data === undefined) {
    return (
      <div className={styles.missing}>
        <p role="alert">Your address did not load. {reasonOf(query.error)}</p>
        <BusyButton busy={query.isFetching} variant="outline-secondary" onClick={() => void query.refetch()}>
          Retry
        </BusyButton>
      </div>
    );
  }
  return (
    <div className={styles.missing}>
      <p>No Shipping Address Available!</p>
      <Link to={PATHS.addAddress} state={BACK_TO_CHECKOUT} className="btn btn-outline-primary">
        <Plus size={18} />
        Add Address
      </Link>
    </div>
  );
}

/** The address as the order will carry it, and whatever stops a courier from using it. */
function SavedAddress({ address }: { address: Address }): ReactNode {
  const problems = addressProblems(address);
  return (
    <>
      <AddressLines address={tidyAddress(address)} />
      {problems.length > 0 && (
        <div className={`alert alert-warning ${styles.problems}`}>
          {problems.map(({ field, message }) => (
            <p key={field}>{message}</p>
          ))}
          <Link
            to={editAddressPath(address._id)}
            state={BACK_TO_CHECKOUT}
            className="btn btn-outline-primary"
          >
            Correct Address
          </Link>
        </div>
      )}
    </>
  );
}

export function ShippingPanel({ query }: { query: UseQueryResult<Address | null> }): ReactNode {
  const address = query.data;
  return (
    <Panel
      title="Shipping Address"
      action={
        address && (
          <EditLink to={editAddressPath(address._id)} state={BACK_TO_CHECKOUT} label="Edit Address" />
        )
      }
    >
      {address ? <SavedAddress address={address} /> : <MissingAddress query={query} />}
    </Panel>
  );
}

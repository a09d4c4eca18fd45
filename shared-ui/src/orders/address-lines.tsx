import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import type { ReactNode } from 'react';
import styles from './orders.module.css';

/** An address as it goes on a parcel. */
export function AddressLines({ address }: { address: AddressFields }): ReactNode {
  return (
    <address className={styles.address}>
      {address.name && <strong>{address.name}</strong>}
      <span>{[address.flat, address.street, address.landmark].filter(Boolean).join(', ')}</span>
      <span>
        {address.city}, {address.state} {address.pinCode}, {address.country}
      </span>
      <span>Mobile: {address.mobile}</span>
    </address>
  );
}

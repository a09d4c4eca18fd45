import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import { isIndia } from '@haat/shared-contracts/addresses/address-rules';
import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { TextField } from '../forms/text-field';
import styles from './short-address-fields.module.css';
import { StateField } from './state-field';
import { usePinCodeFill } from './use-pin-code-fill';

export const BLANK_ADDRESS: AddressFields = {
  name: '',
  mobile: '',
  flat: '',
  landmark: '',
  street: '',
  city: '',
  state: '',
  country: 'India',
  pinCode: '',
};

/**
 * The fields of `shortAddressSchema`. The PIN code comes first and fills in the city and state.
 * Turn `autofill` off where staff enter another person's address.
 */
export function ShortAddressFields({ autofill = true }: { autofill?: boolean }): ReactNode {
  const { initialValues } = useFormikContext<AddressFields>();
  const cityUnknown = usePinCodeFill();
  const autoComplete = (token: string): string => (autofill ? `shipping ${token}` : 'off');
  const nameProps = { autoCapitalize: 'words', spellCheck: false };
  return (
    <div className={styles.fields}>
      <TextField
        name="pinCode"
        label="Pin Code"
        inputMode="numeric"
        autoComplete={autoComplete('postal-code')}
        hint={cityUnknown ? 'Please type your city and state.' : 'It fills in your city and state.'}
        className={styles.pinCode}
      />
      <TextField name="city" label="City" autoComplete={autoComplete('address-level2')} {...nameProps} />
      <StateField autoComplete={autoComplete('address-level1')} />
      <TextField
        name="name"
        label="Full Name"
        autoComplete={autoComplete('name')}
        className={styles.half}
        {...nameProps}
      />
      <TextField
        name="mobile"
        label="Mobile"
        type="tel"
        inputMode="tel"
        autoComplete={autoComplete('tel')}
        className={styles.half}
      />
      <TextField
        name="flat"
        label="Flat or House"
        autoComplete={autoComplete('address-line1')}
        className={styles.half}
        {...nameProps}
      />
      <TextField
        name="street"
        label="Street and Area"
        autoComplete={autoComplete('address-line2')}
        className={styles.half}
        {...nameProps}
      />
      <TextField
        name="landmark"
        label="Landmark (optional)"
        autoComplete={autoComplete('address-line3')}
        className={styles.half}
        {...nameProps}
      />
      {!isIndia(initialValues.country) && (
        <TextField
          name="country"
          label="Country"
          autoComplete={autoComplete('country-name')}
          className={styles.half}
        />
      )}
    </div>
  );
}

import { useLocation, useNavigate } from '@haat/shared-contracts/browser/router';
import type { Address, AddressFields } from '@haat/shared-contracts/entities';
import { PATHS, returnPathOf } from '@haat/shared-contracts/paths';
import { addressSchema } from '@haat/shared-contracts/schemas/address';
import { STATES } from '@haat/shared-contracts/states';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useId, type ReactNode } from 'react';
import styles from './address-form.module.css';
import { mobileHint, pinCodeHint } from './address-hints';
import { useSaveAddress } from './save-address';

const BLANK: AddressFields = {
  name: '',
  mobile: '',
  flat: '',
  landmark: '',
  street: '',
  city: '',
  state: '',
  country: '',
  pinCode: '',
};

/** Where the form leads: to the page that sent the person here, or else to the profile. */
export function useWayBack(): { to: string; label: string } {
  const returnTo = returnPathOf(useLocation().state);
  return returnTo ? { to: returnTo, label: 'Back' } : { to: PATHS.profile, label: 'Back to Profile' };
}

/** Edits the address that it is given, or adds one. */
export function AddressForm({ address }: { address?: Address }): ReactNode {
  const { _id: addressId, ...fields } = address ?? { _id: undefined, ...BLANK };
  const save = useSaveAddress(addressId);
  const navigate = useNavigate();
  const wayBack = useWayBack();
  const statesId = useId();

  const submit = (input: AddressFields): Promise<unknown> =>
    save.mutateAsync(input, { onSuccess: (reply) => reply && void navigate(wayBack.to, { replace: true }) });

  return (
    <Panel>
      <Form schema={addressSchema} initialValues={fields} onSubmit={submit} className={styles.form}>
        {({ values, touched }) => (
          <>
            <TextField
              name="name"
              label="Recipient's Name (optional)"
              autoComplete="shipping name"
              hint="Left empty, the parcel carries your own name."
            />
            <TextField
              name="mobile"
              label="Mobile"
              type="tel"
              inputMode="tel"
              autoComplete="shipping tel"
              hint={touched.mobile ? mobileHint(values.mobile) : undefined}
            />
            <TextField name="flat" label="Flat" autoComplete="shipping address-line1" />
            <TextField name="landmark" label="Landmark" autoComplete="shipping address-line3" />
            <TextField
              name="street"
              label="Street"
              autoComplete="shipping address-line2"
              className={styles.wide}
            />
            <TextField name="city" label="City" autoComplete="shipping address-level2" />
            <TextField name="state" label="State" autoComplete="shipping address-level1" list={statesId} />
            <datalist id={statesId}>
              {STATES.map(({ code, name }) => (
                <option key={code} value={name} />
              ))}
            </datalist>
            <TextField name="country" label="Country" autoComplete="shipping country-name" />
            <TextField
              name="pinCode"
              label="Pin Code"
              inputMode="numeric"
              autoComplete="shipping postal-code"
              hint={touched.pinCode ? pinCodeHint(values.pinCode) : undefined}
            />
            <SubmitButton className={`${styles.wide} mt-2`}>
              {address ? 'Update Address' : 'Add Address'}
            </SubmitButton>
          </>
        )}
      </Form>
    </Panel>
  );
}

import { addressProblems } from '@haat/shared-contracts/addresses/address-rules';
import { useLocation, useNavigate } from '@haat/shared-contracts/browser/router';
import type { Address, AddressFields } from '@haat/shared-contracts/addresses/address';
import { PATHS, returnPathOf } from '@haat/shared-contracts/paths';
import { addressInputSchema } from '@haat/shared-contracts/addresses/inputs';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { STATES } from '@haat/shared-contracts/addresses/states';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useFormikContext } from 'formik';
import { useEffect, useId, type ReactNode } from 'react';
import styles from './address-form.module.css';
import { useSaveAddress } from './save-address';

const BLANK: AddressFields = {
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

/** Where the form leads: to the page that sent the person here, or else to the profile. */
export function useWayBack(): { to: string; label: string } {
  const returnTo = returnPathOf(useLocation().state);
  return returnTo ? { to: returnTo, label: 'Back' } : { to: PATHS.profile, label: 'Back to Profile' };
}

/** Points at what is wrong with a saved address as soon as its form opens. */
function ShowProblems({ address }: { address: Address }): null {
  const { setFieldTouched } = useFormikContext();
  useEffect(() => {
    for (const { field } of addressProblems(address)) void setFieldTouched(field);
  }, [address, setFieldTouched]);
  return null;
}

/** Having no address is something to base a save on too: each field is then empty. */
function basedOnOf(saved: Address | null): BasedOn {
  const fields = Object.keys(BLANK) as (keyof AddressFields)[];
  return Object.fromEntries(fields.map((field) => [field, saved?.[field] ?? null]));
}

interface AddressFormProps {
  /** The address to edit. Without it, the form adds one. */
  address?: Address;
  /** What a save would overwrite. Null if there is no address, and undefined until that is known. */
  saved: Address | null | undefined;
}

export function AddressForm({ address, saved }: AddressFormProps): ReactNode {
  const { _id: addressId, ...fields } = address ?? { _id: undefined, ...BLANK };
  const save = useSaveAddress(addressId);
  const navigate = useNavigate();
  const wayBack = useWayBack();
  const statesId = useId();

  const submit = (input: AddressFields, _: unknown, basedOn?: BasedOn): Promise<unknown> =>
    save.mutateAsync(
      { data: input, basedOn },
      { onSuccess: (reply) => reply && void navigate(wayBack.to, { replace: true }) },
    );

  return (
    <Panel>
      <Form
        schema={addressInputSchema}
        initialValues={fields}
        basedOn={saved === undefined ? undefined : basedOnOf(saved)}
        onSubmit={submit}
        className={styles.form}
      >
        {address && <ShowProblems address={address} />}
        <TextField
          name="name"
          label="Recipient's Name (optional)"
          autoComplete="shipping name"
          hint="Left empty, the parcel carries your own name."
        />
        <TextField name="mobile" label="Mobile" type="tel" inputMode="tel" autoComplete="shipping tel" />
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
        <TextField name="pinCode" label="Pin Code" inputMode="numeric" autoComplete="shipping postal-code" />
        <SubmitButton className={`${styles.wide} mt-2`}>
          {address ? 'Update Address' : 'Add Address'}
        </SubmitButton>
      </Form>
    </Panel>
  );
}

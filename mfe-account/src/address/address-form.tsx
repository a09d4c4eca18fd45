import type { Address, AddressFields } from '@haat/shared-contracts/addresses/address';
import { addressProblems } from '@haat/shared-contracts/addresses/address-rules';
import { addressInputSchema, shortAddressSchema } from '@haat/shared-contracts/addresses/inputs';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { useLocation, useNavigate } from '@haat/shared-contracts/browser/router';
import { PATHS, returnPathOf } from '@haat/shared-contracts/paths';
import { BLANK_ADDRESS, ShortAddressFields } from '@haat/shared-ui/addresses/short-address-fields';
import { StateField } from '@haat/shared-ui/addresses/state-field';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useFormikContext } from 'formik';
import { useEffect, type ReactNode } from 'react';
import styles from './address-form.module.css';
import { hasAddressBook } from './get-address';
import { useSaveAddress } from './save-address';

/** The page that sent the user here, or else the profile. */
export function useBackLink(): { to: string; label: string } {
  const returnTo = returnPathOf(useLocation().state);
  return returnTo ? { to: returnTo, label: 'Back' } : { to: PATHS.profile, label: 'Back to Profile' };
}

/** Shows a saved address's errors as soon as its form opens. */
function ShowProblems({ address }: { address: Address }): null {
  const { setFieldTouched } = useFormikContext();
  useEffect(() => {
    for (const { field } of addressProblems(address)) void setFieldTouched(field);
  }, [address, setFieldTouched]);
  return null;
}

/** With no saved address every field is null, so the save is refused if one has been added since. */
function basedOnOf(saved: Address | null): BasedOn {
  const fields = Object.keys(BLANK_ADDRESS) as (keyof AddressFields)[];
  return Object.fromEntries(fields.map((field) => [field, saved?.[field] ?? null]));
}

function FullAddressFields(): ReactNode {
  return (
    <>
      <TextField
        name="name"
        label="Recipient's Name (optional)"
        autoComplete="shipping name"
        hint="Left empty, the parcel carries your own name."
      />
      <TextField name="mobile" label="Mobile" type="tel" inputMode="tel" autoComplete="shipping tel" />
      <TextField name="flat" label="Flat" autoComplete="shipping address-line1" />
      <TextField name="landmark" label="Landmark" autoComplete="shipping address-line3" />
      <TextField name="street" label="Street" autoComplete="shipping address-line2" className={styles.wide} />
      <TextField name="city" label="City" autoComplete="shipping address-level2" />
      <StateField autoComplete="shipping address-level1" />
      <TextField name="country" label="Country" autoComplete="shipping country-name" />
      <TextField name="pinCode" label="Pin Code" inputMode="numeric" autoComplete="shipping postal-code" />
    </>
  );
}

interface AddressFormProps {
  /** The address to edit. Without it, the form adds one. */
  address?: Address;
  /** What a save would overwrite. Null if there is no address, and undefined if it overwrites none or that is not known yet. */
  saved: Address | null | undefined;
}

export function AddressForm({ address, saved }: AddressFormProps): ReactNode {
  const { _id: addressId, ...fields } = address ?? { _id: undefined, ...BLANK_ADDRESS };
  const save = useSaveAddress(addressId);
  const navigate = useNavigate();
  const backLink = useBackLink();
  const short = hasAddressBook();

  const submit = (input: AddressFields, _: unknown, basedOn?: BasedOn): Promise<unknown> =>
    save.mutateAsync(
      { body: input, basedOn },
      { onSuccess: (reply) => reply && void navigate(backLink.to, { replace: true }) },
    );

  return (
    <Panel>
      <Form
        schema={short ? shortAddressSchema : addressInputSchema}
        initialValues={fields}
        basedOn={saved === undefined ? undefined : basedOnOf(saved)}
        onSubmit={submit}
        className={short ? 'd-grid' : styles.form}
      >
        {address && <ShowProblems address={address} />}
        {short ? <ShortAddressFields /> : <FullAddressFields />}
        <SubmitButton className={`${styles.wide} mt-2`}>
          {address ? 'Update Address' : 'Add Address'}
        </SubmitButton>
      </Form>
    </Panel>
  );
}

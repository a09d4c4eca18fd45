import { TextField } from '@haat/shared-ui/forms/text-field';
import { useFormikContext } from 'formik';
import { useState, type ReactNode } from 'react';
import type { CheckoutValues } from './checkout-values';
import styles from './one-page.module.css';

const CLEARED = { gstin: '', businessName: '' };

/** Unticking clears the fields, so nothing out of sight reaches the invoice. */
export function BusinessFields(): ReactNode {
  const { values, setValues } = useFormikContext<CheckoutValues>();
  const [open, setOpen] = useState(values.gstin !== '' || values.businessName !== '');

  function toggle(): void {
    if (open) void setValues({ ...values, ...CLEARED });
    setOpen(!open);
  }

  return (
    <>
      <label className={styles.business}>
        <input type="checkbox" className="form-check-input" checked={open} onChange={toggle} />
        Put my GSTIN on the invoice
      </label>
      {open && (
        <>
          <TextField
            name="gstin"
            label="GSTIN"
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
          />
          <TextField name="businessName" label="Business Name (optional)" autoComplete="organization" />
        </>
      )}
    </>
  );
}

/** The sections that change what the shop charges and accepts. */

import { LIMITS } from '@haat/shared-contracts/limits';
import { STORE_DEFAULTS, STORE_LIMITS, type StoreSettings } from '@haat/shared-contracts/store';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useField } from 'formik';
import type { ReactNode } from 'react';
import { SectionForm } from './section-form';
import styles from './settings.module.css';

function IncludedSwitch(): ReactNode {
  const [input] = useField({ name: 'pricesIncludeTax', type: 'checkbox' });
  return (
    <label className={`form-switch ${styles.switch}`}>
      <input type="checkbox" role="switch" className="form-check-input" {...input} />
      Prices include tax
    </label>
  );
}

export function TaxSection({ tax }: StoreSettings): ReactNode {
  return (
    <SectionForm
      section="tax"
      stored={tax}
      about="Off, tax is added to your prices. On, buyers pay the price shown, and the tax is worked out of it. Your prices, and orders already placed, stay as they are."
    >
      <IncludedSwitch />
    </SectionForm>
  );
}

export function CodSection({ cod }: StoreSettings): ReactNode {
  const most = STORE_LIMITS.pinCodes.toLocaleString('en-IN');
  return (
    <SectionForm section="cod" stored={cod} about="Each control is off while it is blank.">
      <TextField
        name="pinCodes"
        label="PIN Codes Served"
        rows={4}
        spellCheck={false}
        className={styles.wide}
        hint={`Whole codes, or their first digits: 560 serves 560001 to 560999. Paste up to ${most}.`}
      />
      <TextField name="largestOrder" label="Largest Order" inputMode="decimal" hint="In rupees, with tax" />
      <TextField
        name="openOrderCap"
        label="Open Orders per Buyer"
        inputMode="numeric"
        hint="Orders still on their way"
      />
    </SectionForm>
  );
}

export function AccountsSection({ accounts }: StoreSettings): ReactNode {
  const hint = (least: number): string => `${least} to ${LIMITS.credentialLength} characters`;
  const { emailLength, passwordLength } = STORE_DEFAULTS.accounts;
  return (
    <SectionForm
      section="accounts"
      stored={accounts}
      about="For new accounts and new passwords. People who have an account can always log in."
    >
      <TextField name="emailLength" label="Longest Email" inputMode="numeric" hint={hint(emailLength)} />
      <TextField
        name="passwordLength"
        label="Longest Password"
        inputMode="numeric"
        hint={hint(passwordLength)}
      />
    </SectionForm>
  );
}

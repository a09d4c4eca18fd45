/** The sections that change what the shop accepts. */

import { LIMITS } from '@haat/shared-contracts/limits';
import {
  DEFAULT_OPEN_ORDER_VALUE,
  DEFAULT_SETTINGS,
  SETTINGS_LIMITS,
} from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';
import { SectionForm } from './section-form';
import styles from './settings.module.css';

export function CodSection({ cod }: ShopSettings): ReactNode {
  const maxCodes = SETTINGS_LIMITS.pinCodes.toLocaleString('en-IN');
  return (
    <SectionForm
      section="cod"
      stored={cod}
      about="Limits on orders that are not paid for yet. The first three are off while they are blank."
    >
      <TextField
        name="pinCodes"
        label="PIN Codes Served"
        rows={4}
        spellCheck={false}
        className={styles.wide}
        hint={`Whole codes, or their first digits, with commas between: 560 serves 560001 to 560999. Paste up to ${maxCodes}.`}
      />
      <TextField name="largestOrder" label="Largest Order" inputMode="decimal" hint="In rupees, with tax" />
      <TextField
        name="openOrderCap"
        label="Open Orders per Buyer"
        inputMode="numeric"
        hint="Orders still on their way"
      />
      <TextField
        name="openOrderValue"
        label="Open Order Value per Buyer"
        inputMode="decimal"
        hint={`In rupees, with tax. Blank means ₹${DEFAULT_OPEN_ORDER_VALUE.toLocaleString('en-IN')}.`}
      />
    </SectionForm>
  );
}

export function AccountsSection({ accounts }: ShopSettings): ReactNode {
  const hint = (min: number): string => `${min} to ${LIMITS.credentialLength} characters`;
  const { emailLength, passwordLength } = DEFAULT_SETTINGS.accounts;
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
      <TextField
        name="shortestName"
        label="Shortest Name"
        inputMode="numeric"
        hint={`1 to ${LIMITS.username.min} characters. At 2, Om can register.`}
      />
    </SectionForm>
  );
}

export function ReturnsSection({ returns }: ShopSettings): ReactNode {
  return (
    <SectionForm
      section="returns"
      stored={returns}
      about="Every product page shows it, and within it buyers can ask for a return or an exchange. Blank turns both off."
    >
      <TextField name="days" label="Return Window" inputMode="numeric" hint="In days from delivery" />
    </SectionForm>
  );
}

import type { TaxRule } from '@haat/shared-contracts/tax/tax-rule';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';

export type TaxValues = Record<keyof TaxRule, string>;

export function taxValuesOf({ hsn, rate, stepAbove, stepRate }: TaxRule): TaxValues {
  return {
    hsn,
    rate: String(rate ?? ''),
    stepAbove: String(stepAbove ?? ''),
    stepRate: String(stepRate ?? ''),
  };
}

/** The form's `tax`. `unset` says what applies where no rate is given. */
export function TaxFields({ unset }: { unset: string }): ReactNode {
  return (
    <>
      <TextField
        name="tax.hsn"
        label="HSN"
        inputMode="numeric"
        autoComplete="off"
        hint="4, 6 or 8 digits. GST invoices need it."
      />
      <TextField name="tax.rate" label="Tax Rate (%)" inputMode="decimal" autoComplete="off" hint={unset} />
      <TextField
        name="tax.stepAbove"
        label="Higher Rate Above (₹)"
        inputMode="decimal"
        autoComplete="off"
        hint="Only if the rate steps up with a piece's price."
      />
      <TextField name="tax.stepRate" label="Higher Rate (%)" inputMode="decimal" autoComplete="off" />
    </>
  );
}

import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { formatRupees } from '@haat/shared-contracts/money';
import { getTaxSwitch } from '@haat/shared-contracts/settings/calls';
import { collectsTax, PRICE_CHOICES, type PriceChoice } from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import type { TaxSwitch } from '@haat/shared-contracts/settings/tax-switch';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { useField, useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { SectionForm } from './section-form';
import styles from './settings.module.css';

const CHOICE_LABELS: Record<PriceChoice, string> = {
  convert: 'Convert the prices',
  keep: 'Keep the figures',
};

function exampleOf(choice: PriceChoice, preview: TaxSwitch): string {
  const { price, buyerPays } = preview[choice];
  const pays = `${buyerPays === preview.now.buyerPays ? 'still pays' : 'then pays'} ${formatRupees(buyerPays)}`;
  if (choice === 'keep') return `Its price stays ${formatRupees(price)}, and a buyer ${pays}.`;
  const { inexactCount, largestDrop } = preview;
  const inexact =
    inexactCount === 0
      ? ''
      : ` ${inexactCount.toLocaleString('en-IN')} of your prices cannot be converted exactly, and will cost a buyer up to ${formatRupees(largestDrop)} less.`;
  return `Its price becomes ${formatRupees(price)}, and a buyer ${pays}.${inexact}`;
}

/** Neither option is preselected, since each changes every price in some way. */
function PriceChoiceField({ included }: { included: boolean }): ReactNode {
  const query = useQuery({
    queryKey: ['products', 'mfe-admin', 'tax-switch', included],
    queryFn: async ({ signal }) => (await callApi(getTaxSwitch, { signal }))?.data ?? null,
    gcTime: 0,
  });
  const preview = query.data;
  const [input, { error, touched }] = useField<string>({
    name: 'existingPrices',
    validate: (value: string) =>
      value || preview === null ? undefined : 'Choose what happens to your prices',
  });
  if (preview === null) return null;
  if (!preview)
    return (
      <div className={styles.wide}>
        <Waiting query={query} />
      </div>
    );

  return (
    <fieldset className={styles.choices}>
      <legend>What happens to your prices?</legend>
      <p>
        For example, {preview.title} is priced {formatRupees(preview.now.price)} today, and a buyer pays{' '}
        {formatRupees(preview.now.buyerPays)}.
      </p>
      {PRICE_CHOICES.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            className="form-check-input"
            {...input}
            value={choice}
            checked={input.value === choice}
          />
          <span>
            <strong>{CHOICE_LABELS[choice]}</strong> {exampleOf(choice, preview)}
          </span>
        </label>
      ))}
      {touched && error && (
        <p role="alert" className="text-danger">
          {error}
        </p>
      )}
    </fieldset>
  );
}

function IncludedSwitch({ saved }: { saved: boolean }): ReactNode {
  const { values, setValues } = useFormikContext<{ pricesIncludeTax: boolean; existingPrices: string }>();
  return (
    <>
      <label className={`form-switch ${styles.switch}`}>
        <input
          type="checkbox"
          role="switch"
          name="pricesIncludeTax"
          className="form-check-input"
          checked={values.pricesIncludeTax}
          onChange={({ target }) => void setValues({ pricesIncludeTax: target.checked, existingPrices: '' })}
        />
        Prices include tax
      </label>
      {values.pricesIncludeTax !== saved && <PriceChoiceField included={saved} />}
    </>
  );
}

export function TaxSection({ tax, seller }: ShopSettings): ReactNode {
  const about = collectsTax(seller)
    ? 'Off, tax is added to your prices. On, buyers pay the price shown, and the tax is worked out of it. Orders already placed stay as they are.'
    : 'Without a GSTIN the shop collects no tax, so buyers pay the price shown. Turn this on before you add a GSTIN, and they still will.';
  return (
    <SectionForm section="tax" stored={tax} extraValues={{ existingPrices: '' }} about={about}>
      <IncludedSwitch saved={tax.pricesIncludeTax} />
    </SectionForm>
  );
}

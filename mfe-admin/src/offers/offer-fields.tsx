import type { OfferKind } from '@haat/shared-contracts/offers/offer-rules';
import { ChecksField } from '@haat/shared-ui/forms/checks-field';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { subCategoryChoices } from '../categories/sub-category-choices';
import { WithCategories } from '../categories/with-categories';
import { ProductPicker } from '../collections/product-picker';
import { FieldError } from '../field-error';
import { DayFields } from '../sales/promotion-parts';
import styles from '../sales/promotions.module.css';
import { SwitchField } from '../settings/switch-field';
import type { OfferValues } from './offer-values';

const KINDS: { _id: OfferKind; name: string }[] = [
  { _id: 'percent', name: 'A percentage off' },
  { _id: 'amount', name: 'An amount off' },
  { _id: 'free-delivery', name: 'Free delivery' },
];
const SCOPES = [
  { _id: 'cart', name: 'The whole cart' },
  { _id: 'goods', name: 'Chosen categories or products' },
];

function DiscountFields(): ReactNode {
  const { values, setValues } = useFormikContext<OfferValues>();
  // A figure that was typed for one kind means something else, or nothing, in another.
  const changeKind = (kind: string): void => void setValues({ ...values, kind, value: '', maxDiscount: '' });
  return (
    <>
      <SelectField name="kind" label="Gives" placeholder="Choose one" options={KINDS} onChosen={changeKind} />
      {values.kind === 'amount' && (
        <TextField name="value" label="Amount Off" inputMode="decimal" hint="In rupees" />
      )}
      {values.kind === 'percent' && (
        <div className={styles.pair}>
          <TextField name="value" label="Percent Off" inputMode="decimal" />
          <TextField
            name="maxDiscount"
            label="Largest Discount"
            inputMode="decimal"
            hint="In rupees. Optional"
          />
        </div>
      )}
    </>
  );
}

function ChosenGoods(): ReactNode {
  return (
    <>
      <WithCategories>
        {({ all }) => {
          const choices = all.flatMap((category) => [category, ...subCategoryChoices(category)]);
          return (
            <div className={styles.choices}>
              <ChecksField
                name="categoryIds"
                label="Categories"
                options={Object.fromEntries(choices.map(({ _id, name }) => [_id, name]))}
              />
            </div>
          );
        }}
      </WithCategories>
      <ProductPicker />
      <FieldError name="products" />
    </>
  );
}

export function OfferFields(): ReactNode {
  const { values } = useFormikContext<OfferValues>();
  return (
    <>
      <TextField
        name="code"
        label="Code"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        hint="Leave it blank, and the offer applies by itself."
      />
      <TextField
        name="name"
        label="Name (optional)"
        autoComplete="off"
        hint="Shoppers see it in place of the terms."
      />
      <DiscountFields />
      <SelectField name="scope" label="Applies To" placeholder="Choose one" options={SCOPES} />
      {values.scope === 'goods' && <ChosenGoods />}
      <h3 className="h5 my-3">Conditions, all optional</h3>
      <TextField
        name="minSubtotal"
        label="Minimum Order"
        inputMode="decimal"
        hint="In rupees, of the goods that it applies to"
      />
      <DayFields />
      <div className={styles.pair}>
        <TextField name="maxUses" label="Uses in All" inputMode="numeric" />
        <TextField
          name="maxUsesPerBuyer"
          label="Uses per Buyer"
          inputMode="numeric"
          hint="By account and mobile"
        />
      </div>
      <SwitchField name="firstOrderOnly" label="First order only" />
      {values.code.trim() && <SwitchField name="showInCart" label="Show the code in every cart" />}
      <SwitchField name="paused" label="Paused" />
    </>
  );
}

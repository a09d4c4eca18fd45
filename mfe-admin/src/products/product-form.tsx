import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { DETAIL_FIELDS } from '@haat/shared-contracts/catalog/detail-fields';
import type { AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Form } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useFormikContext, type FormikHelpers } from 'formik';
import { useMemo, useState, type ReactNode } from 'react';
import { TaxFields } from '../categories/tax-fields';
import type { LoadedCategories } from '../categories/with-categories';
import { CategoryFields } from './category-fields';
import { costHint } from './cost-hint';
import { mergeValues } from './merge-values';
import { OptionFields } from './option-fields';
import { OptionalSection } from './optional-section';
import { PictureField } from './picture-field';
import styles from './product-form.module.css';
import { ruleOf, schemaUnder, type ProductValues, type TypedProduct } from './product-values';
import { useGridRemoval } from './use-grid-removal';
import { ValuePictures } from './value-pictures';
import { VariantGrid } from './variant-grid';

interface ProductFormProps {
  categories: LoadedCategories;
  initialValues: ProductValues;
  /** For an edit: the product that `initialValues` was made from. */
  basedOn?: BasedOn;
  submitLabel: string;
  onSubmit: (
    product: TypedProduct,
    helpers: FormikHelpers<ProductValues>,
    basedOn: BasedOn | undefined,
  ) => Promise<unknown>;
  /** Shown above the buttons. */
  warning?: ReactNode;
  cancel?: ReactNode;
}

function PlainFigures({ price, rule }: { price: string; rule: AppliedRule | undefined }): ReactNode {
  const cost = costHint(price, rule);
  const { collectsTax, pricesIncludeTax } = shopFacts().store;
  return (
    <>
      <TextField
        name="price"
        label="Price"
        inputMode="decimal"
        autoComplete="off"
        hint={collectsTax ? `In rupees, ${pricesIncludeTax ? 'with' : 'before'} tax.` : 'In rupees.'}
      />
      <TextField
        name="quantity"
        label="Quantity"
        inputMode="numeric"
        autoComplete="off"
        hint="Units in stock."
      />
      <TextField
        name="mrp"
        label="MRP (optional)"
        inputMode="decimal"
        autoComplete="off"
        hint={cost ? `Your price is ${cost}.` : 'As printed on the pack. It includes tax.'}
      />
      <TextField name="sku" label="SKU (optional)" autoComplete="off" hint="Your own code for it." />
      <TextField
        name="weight"
        label="Weight (optional)"
        inputMode="numeric"
        autoComplete="off"
        hint="In grams, as packed."
      />
    </>
  );
}

function VariantFields({ rule }: { rule: AppliedRule | undefined }): ReactNode {
  const { rows } = useFormikContext<ProductValues>().values;
  const { remove, notes } = useGridRemoval();
  return (
    <div className="mb-3">
      <OptionFields remove={remove} />
      <div className="mt-3">{notes}</div>
      <ValuePictures />
      {rows.length > 0 && <VariantGrid rule={rule} remove={remove} />}
    </div>
  );
}

function DetailFields(): ReactNode {
  return DETAIL_FIELDS.map(({ key, label, hint, placeholder, rows, multiline }) => (
    <TextField
      key={key}
      name={`details.${key}`}
      label={label}
      hint={hint}
      placeholder={placeholder}
      rows={rows}
      className={multiline && styles.wide}
    />
  ));
}

export function ProductForm(props: ProductFormProps): ReactNode {
  const { categories, initialValues, basedOn, submitLabel, onSubmit, warning, cancel } = props;
  // Saving is disabled during an upload, or the product would be saved without the picture.
  const [uploading, setUploading] = useState(false);
  const schema = useMemo(() => schemaUnder(categories.all), [categories.all]);
  return (
    <Panel>
      <Form
        schema={schema}
        initialValues={initialValues}
        basedOn={basedOn}
        merge={mergeValues}
        onSubmit={onSubmit}
        className={styles.form}
      >
        {({ isSubmitting, values, getFieldProps }) => {
          const rule = ruleOf(categories.all, values);
          return (
            <>
              <PictureField onUploading={setUploading} />
              <div className={styles.fields}>
                <CategoryFields categories={categories} />
                <TextField name="title" label="Product Title" autoComplete="off" />
                <TextField name="brand" label="Brand" autoComplete="off" />
                <TextField
                  name="description"
                  label="Description"
                  rows={5}
                  hint="Begin a line with - for a bullet, and put ** around bold words."
                  className={styles.wide}
                />
                {values.rows.length === 0 && <PlainFigures price={values.price} rule={rule} />}
              </div>
              <div className={styles.wide}>
                <section className={styles.section}>
                  <h2>Sizes, colours and other options</h2>
                  <p className="text-body-secondary">
                    Each combination gets its own price and stock. Type in a value to rename it.
                  </p>
                  <VariantFields rule={rule} />
                </section>
                <OptionalSection title="Maker, origin, tags and size chart" field="details">
                  <DetailFields />
                </OptionalSection>
                <OptionalSection title="HSN and tax" field="tax">
                  <TaxFields unset="Left blank, the sub-category's applies." />
                </OptionalSection>
                <label className={`${styles.section} ${styles.draft}`}>
                  <input
                    type="checkbox"
                    className="form-check-input"
                    {...getFieldProps({ name: 'draft', type: 'checkbox' })}
                  />
                  Keep as a draft, hidden from shoppers
                </label>
                {warning}
                <div className={styles.buttons}>
                  <BusyButton type="submit" busy={isSubmitting || uploading}>
                    {submitLabel}
                  </BusyButton>
                  {cancel}
                </div>
              </div>
            </>
          );
        }}
      </Form>
    </Panel>
  );
}

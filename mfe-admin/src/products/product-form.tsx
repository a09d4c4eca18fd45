import { productSchema, type ProductInput } from '@haat/shared-contracts/schemas/product';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Form } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useState, type ReactNode } from 'react';
import type { LoadedCategories } from '../categories/with-categories';
import { CategoryFields } from './category-fields';
import { PictureField } from './picture-field';
import styles from './product-form.module.css';

/** Numbers are held as typed, so that the schema can explain a mistyped one. */
export type ProductValues = Record<keyof ProductInput, string>;

interface ProductFormProps {
  categories: LoadedCategories;
  initialValues: ProductValues;
  submitLabel: string;
  onSubmit: (input: ProductInput) => Promise<unknown>;
  /** Stands above the buttons. */
  warning?: ReactNode;
  cancel?: ReactNode;
}

export function ProductForm(props: ProductFormProps): ReactNode {
  const { categories, initialValues, submitLabel, onSubmit, warning, cancel } = props;
  // A save waits for the picture, or it would go without it.
  const [uploading, setUploading] = useState(false);
  return (
    <Panel>
      <Form schema={productSchema} initialValues={initialValues} onSubmit={onSubmit} className={styles.form}>
        {({ isSubmitting }) => (
          <>
            <PictureField onUploading={setUploading} />
            <div className={styles.fields}>
              <CategoryFields categories={categories} />
              <TextField name="title" label="Product Title" autoComplete="off" />
              <TextField name="brand" label="Brand" autoComplete="off" />
              <TextField name="description" label="Description" rows={5} className={styles.wide} />
              <TextField
                name="price"
                label="Price"
                inputMode="decimal"
                autoComplete="off"
                hint="In rupees, before tax."
              />
              <TextField
                name="quantity"
                label="Quantity"
                inputMode="numeric"
                autoComplete="off"
                hint="Units in stock."
              />
              {warning}
              <div className={styles.buttons}>
                <BusyButton type="submit" busy={isSubmitting || uploading}>
                  {submitLabel}
                </BusyButton>
                {cancel}
              </div>
            </div>
          </>
        )}
      </Form>
    </Panel>
  );
}

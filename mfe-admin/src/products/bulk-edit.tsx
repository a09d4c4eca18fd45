import { useCategories } from '@haat/shared-contracts/browser/categories';
import { callApi, reasonOf } from '@haat/shared-contracts/browser/http';
import { changeProducts } from '@haat/shared-contracts/catalog/calls';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { bulkChangeSchema, type BulkChange } from '@haat/shared-contracts/catalog/product-inputs';
import { counted } from '@haat/shared-contracts/text/counted';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Drawer } from '@haat/shared-ui/layout/drawer';
import { useState, type ReactNode } from 'react';
import { useChange } from '../use-change';
import { listedFields } from './listed-fields';

const UNCHANGED = { pricePercent: '', addTags: '', removeTags: '', subCategoryId: '' };

/** The button that opens a form for the ticked products. */
export function BulkEdit({ products }: { products: Product[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const subCategories = (useCategories().data ?? []).flatMap((category) =>
    category.subCategories.map(({ _id, name }) => ({ _id, name: `${category.name}: ${name}` })),
  );
  const change = useChange({
    send: (body: BulkChange) =>
      callApi(changeProducts, {
        body: { ...body, ids: products.map(({ _id }) => _id) },
        basedOn: Object.fromEntries(products.map((product) => [product._id, listedFields(product)])),
        timeout: 0,
      }),
    topics: ['products', 'wishlist'],
  });
  function close(): void {
    setOpen(false);
    change.reset();
  }
  return (
    <>
      <button type="button" className="btn btn-primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Edit {products.length} selected
      </button>
      <Drawer
        title={`Edit ${counted(products.length, 'product')}`}
        side="end"
        width="24rem"
        open={open}
        onClose={close}
      >
        <Form
          schema={bulkChangeSchema}
          initialValues={UNCHANGED}
          draft={false}
          onSubmit={(body) => change.mutateAsync(body).then(close)}
        >
          <TextField
            name="pricePercent"
            label="Price Change"
            autoComplete="off"
            hint="In percent: -10 takes a tenth off every variant."
          />
          <TextField name="addTags" label="Add Tags" placeholder="Occasion: Festive, Sale" />
          <TextField name="removeTags" label="Remove Tags" />
          <SelectField
            name="subCategoryId"
            label="Move To"
            placeholder="Leave them where they are"
            options={subCategories}
            hint="A product with no tax rate of its own takes the new place's."
          />
          {change.error && (
            <p role="alert" className="alert alert-danger">
              {reasonOf(change.error)}
            </p>
          )}
          <SubmitButton className="w-100">Apply</SubmitButton>
        </Form>
      </Drawer>
    </>
  );
}

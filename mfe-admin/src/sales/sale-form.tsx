import { callApi } from '@haat/shared-contracts/browser/http';
import { createSale, updateSale } from '@haat/shared-contracts/sales/calls';
import type { SaleInput } from '@haat/shared-contracts/sales/inputs';
import type { Sale } from '@haat/shared-contracts/sales/sale';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { subCategoryChoices } from '../categories/sub-category-choices';
import { WithCategories } from '../categories/with-categories';
import { useCollections } from '../collections/get-collections';
import { ProductPicker } from '../collections/product-picker';
import { FieldError } from '../field-error';
import { useChange, type Edit } from '../use-change';
import { DayFields } from './promotion-parts';
import { inputOf, saleFormSchema, SCOPES, valuesOf } from './sale-values';

function CollectionField(): ReactNode {
  const query = useCollections();
  if (!query.data) return <Waiting query={query} />;
  return (
    <SelectField
      name="collectionId"
      label="Collection"
      placeholder={query.data.length > 0 ? 'Choose one' : 'There are no collections yet'}
      options={query.data.map(({ _id, title }) => ({ _id, name: title }))}
    />
  );
}

function GoodsField({ scope }: { scope: unknown }): ReactNode {
  if (scope === 'collectionId') return <CollectionField />;
  if (scope === 'products') {
    return (
      <>
        <ProductPicker />
        <FieldError name="products" />
      </>
    );
  }
  if (scope !== 'categoryId' && scope !== 'subCategoryId') return null;
  const whole = scope === 'categoryId';
  return (
    <WithCategories>
      {({ all }) => (
        <SelectField
          name={scope}
          label={whole ? 'Category' : 'Sub Category'}
          placeholder="Choose one"
          options={whole ? all : all.flatMap(subCategoryChoices)}
        />
      )}
    </WithCategories>
  );
}

/** Without a sale, it adds one. */
export function SaleForm({ sale, onSaved }: { sale?: Sale; onSaved: () => void }): ReactNode {
  const save = useChange({
    send: ({ body, basedOn }: Edit<SaleInput>) =>
      sale
        ? callApi(updateSale, { params: { saleId: sale._id }, body, basedOn })
        : callApi(createSale, { body }),
    topics: ['products'],
    failureNotice: true,
  });
  return (
    <Form
      schema={saleFormSchema}
      initialValues={valuesOf(sale)}
      // The state changes at midnight, which must not count as a conflicting edit.
      basedOn={sale && { ...sale, state: undefined }}
      draftKey={sale?._id}
      onSubmit={(typed, _helpers, basedOn) =>
        save.mutateAsync({ body: inputOf(typed), basedOn }).then(onSaved)
      }
    >
      {({ values }) => (
        <>
          <TextField
            name="title"
            label="Name"
            placeholder="Diwali Sale"
            autoComplete="off"
            hint="Shoppers see it as the badge."
          />
          <TextField
            name="percentOff"
            label="Percent Off"
            inputMode="numeric"
            hint="From ₹100 up, a sale price is rounded down to the rupee."
          />
          <DayFields />
          <SelectField name="scope" label="Applies To" placeholder="Choose one" options={SCOPES} />
          <GoodsField scope={values.scope} />
          <SubmitButton className="w-100">Save Sale</SubmitButton>
        </>
      )}
    </Form>
  );
}

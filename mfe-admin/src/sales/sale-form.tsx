import { trimmedText } from '@haat/shared-contracts/api/input-fields';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi } from '@haat/shared-contracts/browser/http';
import { createSale, updateSale } from '@haat/shared-contracts/sales/calls';
import { saleTermsSchema, type SaleInput } from '@haat/shared-contracts/sales/inputs';
import type { Sale } from '@haat/shared-contracts/sales/sale';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import type { ReactNode } from 'react';
import type { InferType, StringSchema } from 'yup';
import { subCategoryChoices } from '../categories/sub-category-choices';
import { WithCategories } from '../categories/with-categories';
import { useCollections } from '../collections/get-collections';
import { pickedProducts, ProductPicker } from '../collections/product-picker';
import { useChange } from '../use-change';
import { DayFields, FieldError } from './promotion-parts';

const SCOPES = [
  { _id: 'categoryId', name: 'A category' },
  { _id: 'subCategoryId', name: 'A sub-category' },
  { _id: 'collectionId', name: 'A collection' },
  { _id: 'products', name: 'Chosen products' },
];

function requiredInScope(scope: string, label: string): StringSchema<string | undefined, object, '', 'd'> {
  return trimmedText(label)
    .default('')
    .when('scope', { is: scope, then: (field) => field.required(`${label} is required`) });
}

const schema = saleTermsSchema.shape({
  scope: trimmedText('Applies To').required('Choose what the sale applies to'),
  categoryId: requiredInScope('categoryId', 'Category'),
  subCategoryId: requiredInScope('subCategoryId', 'Sub Category'),
  collectionId: requiredInScope('collectionId', 'Collection'),
  products: pickedProducts.when('scope', {
    is: 'products',
    then: (list) => list.min(1, 'Pick at least one product'),
  }),
});

function inputOf({ scope, products, ...fields }: InferType<typeof schema>): SaleInput {
  const chosen = (field: 'categoryId' | 'subCategoryId' | 'collectionId'): string =>
    (scope === field && fields[field]) || '';
  return {
    ...fields,
    categoryId: chosen('categoryId'),
    subCategoryId: chosen('subCategoryId'),
    collectionId: chosen('collectionId'),
    productIds: scope === 'products' ? products.map(({ _id }) => _id) : [],
  };
}

function valuesOf(sale: Sale | undefined): Record<string, string | Sale['products']> {
  const goods: Record<string, string | Sale['products']> = {
    categoryId: sale?.category?._id ?? '',
    subCategoryId: sale?.subCategory?._id ?? '',
    collectionId: sale?.collection?._id ?? '',
    products: sale?.products ?? [],
  };
  return {
    title: sale?.title ?? '',
    percentOff: String(sale?.percentOff ?? ''),
    startsOn: sale?.startsOn ?? new Date().toLocaleDateString('sv', { timeZone: 'Asia/Kolkata' }),
    endsOn: sale?.endsOn ?? '',
    scope: SCOPES.find(({ _id }) => goods[_id]?.length)?._id ?? '',
    ...goods,
  };
}

function CollectionField(): ReactNode {
  const query = useCollections();
  if (!query.data) return query.isError ? <LoadFailure query={query} /> : <Loading />;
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
    send: ({ body, basedOn }: { body: SaleInput; basedOn: BasedOn | undefined }) =>
      sale
        ? callApi(updateSale, { params: { saleId: sale._id }, body, basedOn })
        : callApi(createSale, { body }),
    topics: ['products'],
    failureNotice: true,
  });
  return (
    <Form
      schema={schema}
      initialValues={valuesOf(sale)}
      // Midnight may change the state, which is nobody's edit.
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

import { callApi } from '@haat/shared-contracts/browser/http';
import { createCollection, updateCollection } from '@haat/shared-contracts/collections/calls';
import type { FullCollection } from '@haat/shared-contracts/collections/collection';
import { collectionFieldsSchema, type CollectionInput } from '@haat/shared-contracts/collections/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';
import { string, type InferType } from 'yup';
import { useChange, type Edit } from '../use-change';
import { pickedProducts, ProductPicker } from './product-picker';

const WAYS = [
  { _id: 'rule', name: 'By a rule' },
  { _id: 'hand', name: 'By hand' },
];
const BLANK = { title: '', description: '', products: [], tags: '', brand: '', maxPrice: null };

const schema = collectionFieldsSchema.shape({
  way: string().required('Choose how it is filled'),
  products: pickedProducts,
});

function inputOf({ way, products, ...fields }: InferType<typeof schema>): CollectionInput {
  if (way === 'rule') return { ...fields, productIds: [] };
  return { ...fields, tags: '', brand: '', maxPrice: null, productIds: products.map(({ _id }) => _id) };
}

/** Without a collection, it adds one. */
export function CollectionForm({
  collection,
  onSaved,
}: {
  collection?: FullCollection;
  onSaved: () => void;
}): ReactNode {
  const { title, description, products, tags, brand, maxPrice } = collection ?? BLANK;
  const seen = { title, description, products, tags, brand, maxPrice };
  const save = useChange({
    send: ({ body, basedOn }: Edit<CollectionInput>) =>
      collection
        ? callApi(updateCollection, { params: { collectionId: collection._id }, body, basedOn })
        : callApi(createCollection, { body }),
    topics: ['products'],
    failureNotice: true,
  });
  return (
    <Form
      schema={schema}
      initialValues={{
        ...seen,
        maxPrice: String(maxPrice ?? ''),
        way: products.length > 0 ? 'hand' : 'rule',
      }}
      basedOn={collection && seen}
      draftKey={collection?._id}
      onSubmit={(typed, _helpers, basedOn) =>
        save.mutateAsync({ body: inputOf(typed), basedOn }).then(onSaved)
      }
    >
      {({ values }) => (
        <>
          <TextField name="title" label="Title" autoComplete="off" />
          <TextField name="description" label="Description (optional)" rows={2} />
          <SelectField name="way" label="Filled" placeholder="Choose one" options={WAYS} />
          {values.way === 'hand' && <ProductPicker />}
          {values.way === 'rule' && (
            <>
              <TextField
                name="tags"
                label="With the Tags"
                placeholder="Occasion: Festive"
                hint="Set any of these three. A product must meet all that are set."
              />
              <TextField name="brand" label="Of the Brand" />
              <TextField name="maxPrice" label="Priced Up To" inputMode="decimal" hint="In rupees." />
            </>
          )}
          <SubmitButton className="w-100">Save Collection</SubmitButton>
        </>
      )}
    </Form>
  );
}

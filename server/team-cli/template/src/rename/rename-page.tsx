import { requiredText } from '@haat/shared-contracts/api/input-fields';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient } from '@haat/shared-contracts/browser/query';
import { updateProduct } from '@haat/shared-contracts/catalog/calls';
import { LIMITS } from '@haat/shared-contracts/limits';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { object, string, type InferType } from 'yup';
import { bus } from '../bus';
import { useNewest } from '../newest/use-newest';

const schema = object({
  productId: string().required('Choose a product'),
  title: requiredText('New Title', LIMITS.titleLength),
});

export default function RenamePage(): ReactNode {
  const { data: products = [] } = useNewest();
  const queries = useQueryClient();
  const rename = useMutation({
    mutationFn: ({ productId, title }: InferType<typeof schema>) =>
      callApi(updateProduct, {
        params: { productId },
        body: { title },
        // The shop refuses the change if someone else has renamed the product meanwhile.
        basedOn: { title: products.find(({ _id }) => _id === productId)?.title },
      }),
    onSuccess() {
      bus.send('notice:show', { kind: 'success', text: 'The product is renamed' });
      return queries.invalidateQueries({ queryKey: ['products'] });
    },
    meta: { failureNotice: true },
  });
  return (
    <Page title="Manage Sample" width="narrow">
      <Form
        schema={schema}
        initialValues={{ productId: '', title: '' }}
        onSubmit={(input) => rename.mutateAsync(input)}
      >
        <SelectField
          name="productId"
          label="Product"
          placeholder="Choose a product"
          options={products.map(({ _id, title }) => ({ _id, name: title }))}
        />
        <TextField name="title" label="New Title" />
        <SubmitButton>Rename</SubmitButton>
      </Form>
    </Page>
  );
}

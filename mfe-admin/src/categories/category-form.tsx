import { callApi } from '@haat/shared-contracts/browser/http';
import { createCategory } from '@haat/shared-contracts/catalog/calls';
import { categoryInputSchema, type CategoryInput } from '@haat/shared-contracts/catalog/category-inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import { useChange } from '../use-change';
import { clearSaved } from './clear-saved';

export function CategoryForm({ onAdded }: { onAdded: (categoryId: string) => void }): ReactNode {
  const create = useChange({
    send: (body: CategoryInput) => callApi(createCategory, { body }),
    topics: ['categories'],
    failureNotice: true,
  });
  return (
    <Panel title="Add Category">
      <Form
        schema={categoryInputSchema}
        initialValues={{ name: '', description: '' }}
        onSubmit={async (input, { setFormikState }) => {
          const reply = await create.mutateAsync(input);
          if (!reply) return;
          setFormikState((form) => clearSaved(form, input));
          onAdded(reply.data._id);
        }}
      >
        <TextField
          name="name"
          label="Category Name"
          autoComplete="off"
          hint="It gets a listing and a place in the navigation."
        />
        <TextField name="description" label="Category Description (optional)" rows={2} />
        <SubmitButton>Add Category</SubmitButton>
      </Form>
    </Panel>
  );
}

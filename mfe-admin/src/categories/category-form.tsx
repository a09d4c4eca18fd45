import { categoryInputSchema } from '@haat/shared-contracts/catalog/category-inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import { clearSaved } from './clear-saved';
import { useCreateCategory } from './create-category';

export function CategoryForm({ onAdded }: { onAdded: (categoryId: string) => void }): ReactNode {
  const create = useCreateCategory();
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

import { subCategoryFormSchema } from '@haat/shared-contracts/catalog/category-inputs';
import type { Category } from '@haat/shared-contracts/catalog/product';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useFormikContext } from 'formik';
import { useEffect, useRef, type ReactNode } from 'react';
import { clearSaved } from './clear-saved';
import { useCreateSubCategory } from './create-sub-category';

interface CategoryChoice {
  options: Category[];
  chosenId: string;
  onChosen: (categoryId: string) => void;
}

/** Keeps the form's category and the page's in step. Adding a category changes the page's, and a restored draft the form's. */
function CategorySelect({ options, chosenId, onChosen }: CategoryChoice): ReactNode {
  const { values, dirty, resetForm, setFieldValue } =
    useFormikContext<Record<'categoryId' | 'name' | 'description', string>>();
  // Choosing a category without typing anything does not start a draft.
  useEffect(() => {
    if (dirty && !values.name && !values.description) resetForm({ values });
  }, [dirty, values, resetForm]);
  const followed = useRef(chosenId);
  useEffect(() => {
    if (chosenId !== followed.current) void setFieldValue('categoryId', chosenId);
    else if (values.categoryId !== chosenId) onChosen(values.categoryId);
    followed.current = chosenId;
    // eslint-disable-next-line react-hooks/exhaustive-deps -- It must run only when one of the two categories changes.
  }, [chosenId, values.categoryId]);
  return (
    <SelectField
      name="categoryId"
      label="Category"
      placeholder="Select a category"
      options={options}
      onChosen={onChosen}
    />
  );
}

export function SubCategoryForm(choice: CategoryChoice): ReactNode {
  const create = useCreateSubCategory();
  return (
    <Panel title="Add Sub Category">
      <Form
        schema={subCategoryFormSchema}
        initialValues={{ categoryId: choice.chosenId, name: '', description: '' }}
        onSubmit={async (input, { setFormikState }) => {
          if (await create.mutateAsync(input)) setFormikState((form) => clearSaved(form, input));
        }}
      >
        <CategorySelect {...choice} />
        <TextField
          name="name"
          label="Name"
          autoComplete="off"
          hint="Shoppers filter by it, such as Sarees."
        />
        <TextField name="description" label="Description" rows={2} />
        <SubmitButton>Add Sub Category</SubmitButton>
      </Form>
    </Panel>
  );
}

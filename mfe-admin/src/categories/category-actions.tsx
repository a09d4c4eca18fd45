import { categoryInputSchema, subCategoryInputSchema } from '@haat/shared-contracts/catalog/category-inputs';
import type { Category, SubCategory } from '@haat/shared-contracts/catalog/product';
import { TAX_PERCENT } from '@haat/shared-contracts/money';
import { taxRuleInputSchema } from '@haat/shared-contracts/tax/inputs';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Pencil, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { object, type AnyObjectSchema } from 'yup';
import { RowButton } from '../tables/row-parts';
import styles from './categories.module.css';
import { useRemoveCategory, useUpdateCategory } from './change-category';
import { TaxFields, taxValuesOf } from './tax-fields';

const schemas = {
  category: object({ ...categoryInputSchema.fields }) as AnyObjectSchema,
  subCategory: object({ ...subCategoryInputSchema.fields, tax: taxRuleInputSchema }) as AnyObjectSchema,
};

/** Edit and Remove, for a category or a sub-category. The form opens beneath them. */
export function CategoryActions({ of }: { of: Category | SubCategory }): ReactNode {
  const { _id, name, description } = of;
  const tax = 'tax' in of ? taxValuesOf(of.tax) : undefined;
  const schema = tax ? schemas.subCategory : schemas.category;
  const update = useUpdateCategory(of);
  const removal = useRemoveCategory(of);
  const [editing, setEditing] = useState(false);
  // The dialog keeps its own copy, so a refetch cannot change what is being confirmed.
  const [asked, setAsked] = useState({ open: false, of });
  const closeDialog = (): void => setAsked({ ...asked, open: false });
  const editButton = useRef<HTMLButtonElement>(null);

  function close(): void {
    setEditing(false);
    editButton.current?.focus();
  }

  return (
    <>
      <div className="d-flex">
        <IconButton
          ref={editButton}
          icon={Pencil}
          label={`Edit ${name}`}
          tooltip="Edit"
          aria-expanded={editing}
          onClick={() => setEditing(!editing)}
        />
        <RowButton
          icon={Trash2}
          tone="danger"
          label={`Remove ${name}`}
          tooltip="Remove"
          busy={removal.isPending}
          onClick={() => setAsked({ open: true, of })}
        />
      </div>
      {editing && (
        <Form
          schema={schema}
          initialValues={{ name, description, ...(tax && { tax }) }}
          basedOn={{ name, description, ...('tax' in of && { tax: of.tax }) }}
          draftKey={_id}
          onSubmit={(change: object, _helpers, basedOn) =>
            update.mutateAsync({ ...change, basedOn }, { onSuccess: close })
          }
          className={styles.editor}
        >
          {({ resetForm }) => (
            <>
              <TextField
                name="name"
                label="New Name"
                autoComplete="off"
                hint={tax ? undefined : "Its listing's address changes with it."}
              />
              <TextField name="description" label="New Description" rows={2} />
              {tax && <TaxFields unset={`Left blank, it is ${TAX_PERCENT}%.`} />}
              <div className="d-flex gap-2">
                <SubmitButton>Save</SubmitButton>
                <button
                  type="button"
                  className="btn btn-outline-secondary"
                  onClick={() => {
                    resetForm();
                    close();
                  }}
                >
                  Cancel
                </button>
              </div>
            </>
          )}
        </Form>
      )}
      <ConfirmDialog
        open={asked.open}
        title={`Remove ${asked.of.name}?`}
        text={`It must hold no product, not even an archived one.${tax ? '' : ' Its sub-categories go with it.'}`}
        confirmLabel="Remove"
        onCancel={closeDialog}
        onConfirm={() => {
          closeDialog();
          removal.mutate(asked.of);
        }}
      />
    </>
  );
}

import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { BOOKING_FIELDS } from '@haat/shared-contracts/couriers/booking-fields';
import { readTemplate } from '@haat/shared-contracts/couriers/calls';
import type { LayoutColumn } from '@haat/shared-contracts/couriers/couriers';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import styles from './couriers.module.css';
import { FileButton, formDataOf } from './file-button';

const FIELD_OPTIONS = Object.entries(BOOKING_FIELDS).map(([field, name]) => (
  <option key={field} value={field}>
    {name}
  </option>
));

/** The columns of the layout form, which come from a template. */
export function LayoutColumns(): ReactNode {
  const { values, errors, submitCount, getFieldProps, setFieldValue } = useFormikContext<{
    columns: LayoutColumn[];
  }>();
  const { columns } = values;
  const template = useMutation({
    mutationFn: (file: File) => callApi(readTemplate, { body: formDataOf(file) }),
    // A newer template of the same courier keeps what was chosen for the headers that it shares.
    onSuccess: (reply) =>
      reply &&
      setFieldValue(
        'columns',
        reply.data.map((found) => columns.find(({ header }) => header === found.header) ?? found),
      ),
    meta: { failureNotice: 'Unable to read the template' },
  });
  const errorText =
    typeof errors.columns === 'string' ? errors.columns : 'A fixed text can have at most 200 characters';

  return (
    <Panel title="Columns">
      <p className={styles.advice}>
        Upload the blank template that the courier gives for booking in bulk, and check what each column
        holds. One marked * must not be empty. With an Item field, the sheet has a row for each item of an
        order.
      </p>
      <div className="mb-3">
        <FileButton label="Upload Blank Template" busy={template.isPending} onChosen={template.mutate} />
      </div>
      <ol className={styles.columns}>
        {columns.map(({ header, field }, index) => {
          const name = header || `Column ${index + 1}`;
          return (
            <li key={index}>
              <strong>{name}</strong>
              <select className="form-select" aria-label={name} {...getFieldProps(`columns[${index}].field`)}>
                <option value="">Fixed text, or empty</option>
                {FIELD_OPTIONS}
              </select>
              {field === '' && (
                <input
                  className="form-control"
                  aria-label={`Text for ${name}`}
                  autoComplete="off"
                  {...getFieldProps(`columns[${index}].text`)}
                />
              )}
            </li>
          );
        })}
      </ol>
      {submitCount > 0 && errors.columns && (
        <p role="alert" className="alert alert-danger mb-0">
          {errorText}
        </p>
      )}
    </Panel>
  );
}

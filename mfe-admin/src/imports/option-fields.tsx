import { useCategories } from '@haat/shared-contracts/browser/categories';
import type { Named } from '@haat/shared-contracts/entities';
import type { ImportOptions, ImportReport } from '@haat/shared-contracts/imports';
import { SHEET_FIELDS, type SheetField } from '@haat/shared-contracts/sheets';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useField } from 'formik';
import { useId, type ReactNode } from 'react';
import styles from './imports.module.css';

const FIELDS = Object.keys(SHEET_FIELDS) as SheetField[];

export interface OptionValues {
  category: string;
  stock: string;
  overwriteStock: boolean;
  map: Record<string, string>;
}

export function valuesOf({
  category = '',
  stock,
  overwriteStock = false,
  map = {},
}: ImportOptions): OptionValues {
  return {
    category,
    stock: String(stock ?? ''),
    overwriteStock,
    map: Object.fromEntries(FIELDS.map((field) => [field, map[field] ?? ''])),
  };
}

function choicesOf(names: string[]): Named[] {
  return [...new Set(names)].filter(Boolean).map((name) => ({ _id: name, name }));
}

function OverwriteStock(): ReactNode {
  const id = useId();
  const [{ name, checked, onChange }] = useField({ name: 'overwriteStock', type: 'checkbox' });
  return (
    <div className={styles.overwrite}>
      <label>
        <input
          type="checkbox"
          className="form-check-input"
          aria-describedby={id}
          {...{ name, checked, onChange }}
        />
        Overwrite Stock
      </label>
      <p id={id}>
        Sets the stock of products that you already have to the file's, whatever has been sold since.
      </p>
    </div>
  );
}

function ColumnFields({ report, options }: { report: ImportReport; options: ImportOptions }): ReactNode {
  const { headers, columns, format, problems } = report;
  const choices = choicesOf(headers);
  const read = new Set(Object.values(columns));
  const unread =
    format === 'haat' ? choices.filter(({ name }) => !read.has(name)).map(({ name }) => name) : [];
  if (choices.length === 0) return null;
  return (
    <details className={styles.columns} open={problems.count > 0 && unread.length > 0}>
      <summary>Match Columns{unread.length > 0 && ` (${unread.length} not read)`}</summary>
      {unread.length > 0 && <p>Not read: {unread.join(', ')}</p>}
      <div className={styles.fields}>
        {FIELDS.map((field) => (
          <SelectField
            key={field}
            name={`map.${field}`}
            label={SHEET_FIELDS[field]}
            placeholder={columns[field] && !options.map?.[field] ? `Found: ${columns[field]}` : 'Not chosen'}
            options={choices}
          />
        ))}
      </div>
    </details>
  );
}

export function OptionFields({
  report,
  options,
}: {
  report: ImportReport | null;
  options: ImportOptions;
}): ReactNode {
  const categories = useCategories().data ?? [];
  return (
    <>
      <div className={styles.fields}>
        <SelectField
          name="category"
          label="Default Category"
          placeholder="None"
          hint="For new products that name none."
          options={choicesOf([...categories.map(({ name }) => name), options.category ?? ''])}
        />
        <TextField
          name="stock"
          label="Default Stock"
          inputMode="numeric"
          autoComplete="off"
          hint="For new products that give none."
        />
      </div>
      <OverwriteStock />
      {report && <ColumnFields report={report} options={options} />}
    </>
  );
}

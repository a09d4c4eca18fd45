import type { Named } from '@haat/shared-contracts/api/common';
import { useCategories } from '@haat/shared-contracts/browser/categories';
import { SHEET_FIELD_NAMES, SHEET_FIELDS } from '@haat/shared-contracts/imports/columns';
import type { ImportOptions, ImportReport } from '@haat/shared-contracts/imports/import-job';
import { importOptionsSchema } from '@haat/shared-contracts/imports/inputs';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useField } from 'formik';
import { useId, type ReactNode } from 'react';
import { string, type InferType } from 'yup';
import styles from './imports.module.css';

const PRICE_CHOICES: Named[] = [
  { _id: 'yes', name: 'Include tax' },
  { _id: 'no', name: 'Do not include tax' },
];

/** A select holds text, where the API takes true or false. */
export const optionsFormSchema = importOptionsSchema
  .omit(['pricesIncludeTax'])
  .shape({ pricesIncludeTax: string() });

export function optionsOf({
  pricesIncludeTax,
  ...others
}: InferType<typeof optionsFormSchema>): ImportOptions {
  return { ...others, pricesIncludeTax: pricesIncludeTax ? pricesIncludeTax === 'yes' : undefined };
}

export interface OptionValues {
  category: string;
  stock: string;
  overwriteStock: boolean;
  pricesIncludeTax: string;
  map: Record<string, string>;
}

export function valuesOf({
  category = '',
  stock,
  overwriteStock = false,
  pricesIncludeTax,
  map = {},
}: ImportOptions): OptionValues {
  return {
    category,
    stock: String(stock ?? ''),
    overwriteStock,
    pricesIncludeTax: pricesIncludeTax === undefined ? '' : pricesIncludeTax ? 'yes' : 'no',
    map: Object.fromEntries(SHEET_FIELD_NAMES.map((field) => [field, map[field] ?? ''])),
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
  const { headers, columns, format, problems, candidates, unreadColumns: unread } = report;
  const choices = choicesOf(headers);
  if (choices.length === 0) return null;
  return (
    <details
      className={styles.columns}
      open={
        format === 'haat' &&
        unread.length > 0 &&
        problems.first.some(({ option }) => option !== 'pricesIncludeTax') &&
        Object.keys(candidates).length === 0
      }
    >
      <summary>Match Columns{unread.length > 0 && ` (${unread.length} not read)`}</summary>
      <div className={styles.fields}>
        {SHEET_FIELD_NAMES.filter((field) => !candidates[field]).map((field) => (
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
  const asksAboutTax = report?.problems.first.some(({ option }) => option === 'pricesIncludeTax');
  return (
    <>
      <div className={styles.fields}>
        {SHEET_FIELD_NAMES.filter((field) => report?.candidates[field]).map((field) => (
          <SelectField
            key={field}
            name={`map.${field}`}
            label={SHEET_FIELDS[field]}
            placeholder="Choose a column"
            hint="Several columns could hold it."
            options={choicesOf([...(report?.candidates[field] ?? []), ...(report?.headers ?? [])])}
          />
        ))}
        <SelectField
          name="pricesIncludeTax"
          label="The File's Prices"
          placeholder={asksAboutTax ? 'Choose one' : 'Automatic'}
          hint="If they include tax, they are what a buyer pays."
          options={PRICE_CHOICES}
        />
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

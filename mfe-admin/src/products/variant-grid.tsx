import type { AppliedRule } from '@haat/shared-contracts/tax-rules';
import { LIMITS } from '@haat/shared-contracts/limits';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useFormikContext } from 'formik';
import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addRow, keyOf, leftOut, nameOf } from './combinations';
import { costHint } from './cost-hint';
import type { ProductValues } from './product-values';
import styles from './variants.module.css';

const FIGURES = [
  { field: 'price', label: 'Price', inputMode: 'decimal' },
  { field: 'mrp', label: 'MRP', inputMode: 'decimal' },
  { field: 'quantity', label: 'Stock', inputMode: 'numeric' },
] as const;
const MOST_OFFERED = 24;

/** What is typed here is put in every row once Fill All is pressed. */
function FillAll(): ReactNode {
  const { values, setFieldValue } = useFormikContext<ProductValues>();
  const [typed, setTyped] = useState<Record<string, string>>({});

  function fill(): void {
    const given = Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim()));
    void setFieldValue(
      'rows',
      values.rows.map((row) => ({ ...row, ...given })),
    );
    setTyped({});
  }

  return (
    <div className={`${styles.row} ${styles.fillAll}`}>
      <strong>All {values.rows.length} variants</strong>
      {FIGURES.map(({ field, label, inputMode }) => (
        <input
          key={field}
          className="form-control"
          aria-label={`${label} for all`}
          placeholder={label}
          inputMode={inputMode}
          value={typed[field] ?? ''}
          onChange={(event) => setTyped({ ...typed, [field]: event.target.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            fill();
          }}
        />
      ))}
      <button type="button" className={`btn btn-outline-secondary ${styles.last}`} onClick={fill}>
        Fill All
      </button>
    </div>
  );
}

export function VariantGrid({ rule }: { rule: AppliedRule | undefined }): ReactNode {
  const { values, initialValues, setValues } = useFormikContext<ProductValues>();
  const { rows } = values;
  const absent = rows.length < LIMITS.variants ? leftOut(values, MOST_OFFERED) : [];
  return (
    <div className={styles.grid}>
      {rows.length > 1 && <FillAll />}
      {rows.map((row, index) => (
        <div key={keyOf(row.values)} role="group" aria-label={nameOf(row.values)} className={styles.row}>
          <strong>{nameOf(row.values)}</strong>
          {FIGURES.map(({ field, label, inputMode }) => (
            <TextField
              key={field}
              name={`rows.${index}.${field}`}
              label={label}
              inputMode={inputMode}
              autoComplete="off"
              hint={field === 'price' ? costHint(row.price, rule) : undefined}
            />
          ))}
          <TextField name={`rows.${index}.sku`} label="SKU" autoComplete="off" className={styles.last} />
          <IconButton
            icon={X}
            label={`Leave out ${nameOf(row.values)}`}
            tooltip="Leave out"
            className={styles.leaveOut}
            disabled={rows.length === 1}
            onClick={() => void setValues({ ...values, rows: rows.filter((other) => other !== row) })}
          />
        </div>
      ))}
      {absent.length > 0 && (
        <div className={styles.chips}>
          <span className="text-body-secondary">Left out:</span>
          {absent.map((each) => (
            <button
              key={keyOf(each)}
              type="button"
              aria-label={`Add ${nameOf(each)}`}
              onClick={() => void setValues({ ...values, ...addRow(values, each, initialValues.rows) })}
            >
              <Plus size={16} /> {nameOf(each)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

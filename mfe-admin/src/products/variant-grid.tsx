import { LIMITS } from '@haat/shared-contracts/limits';
import type { AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useFormikContext } from 'formik';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { addRow, keyOf, missingCombinations, nameOf } from './combinations';
import { costHint } from './cost-hint';
import { withFillAll, type ProductValues } from './product-values';
import type { GridRemoval } from './use-grid-removal';
import styles from './variants.module.css';

const FIGURES = [
  { field: 'price', label: 'Price', inputMode: 'decimal' },
  { field: 'mrp', label: 'MRP', inputMode: 'decimal' },
  { field: 'quantity', label: 'Stock', inputMode: 'numeric' },
  { field: 'weight', label: 'Grams', inputMode: 'numeric' },
] as const;
const MAX_OFFERED = 24;

/** What is typed here is put in every row on Fill All, on leaving this row, or at the latest on saving. */
function FillAll(): ReactNode {
  const { values, setValues, getFieldProps } = useFormikContext<ProductValues>();
  const fill = (): void => void setValues(withFillAll);

  return (
    <div
      className={`${styles.row} ${styles.fillAll}`}
      onBlur={({ currentTarget, relatedTarget }) => !currentTarget.contains(relatedTarget) && fill()}
    >
      <strong>All {values.rows.length} variants</strong>
      {FIGURES.map(({ field, label, inputMode }) => (
        <input
          key={field}
          className="form-control"
          aria-label={`${label} for all`}
          placeholder={label}
          inputMode={inputMode}
          autoComplete="off"
          {...getFieldProps(`fillAll.${field}`)}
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

export function VariantGrid({
  rule,
  remove,
}: {
  rule: AppliedRule | undefined;
  remove: GridRemoval['remove'];
}): ReactNode {
  const { values, initialValues, setValues } = useFormikContext<ProductValues>();
  const { options, rows } = values;
  const absent = rows.length < LIMITS.variants ? missingCombinations(values, MAX_OFFERED) : [];
  return (
    <div className={styles.grid}>
      {rows.length > 1 && <FillAll />}
      {rows.map((row, index) => (
        <div
          key={keyOf(row.values)}
          role="group"
          aria-label={nameOf(options, row.values)}
          className={styles.row}
        >
          <strong>{nameOf(options, row.values)}</strong>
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
            label={`Leave out ${nameOf(options, row.values)}`}
            tooltip="Leave out"
            className={styles.leaveOut}
            disabled={rows.length === 1}
            onClick={() =>
              remove(nameOf(options, row.values), { options, rows: rows.filter((other) => other !== row) })
            }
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
              aria-label={`Add ${nameOf(options, each)}`}
              onClick={() => void setValues({ ...values, ...addRow(values, each, initialValues) })}
            >
              <Plus size={16} /> {nameOf(options, each)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

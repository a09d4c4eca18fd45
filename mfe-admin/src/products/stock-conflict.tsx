import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import styles from './product-form.module.css';

export interface StockMove {
  from: number;
  to: number;
}

export function StockConflict({ from, to }: StockMove): ReactNode {
  const { setFieldValue } = useFormikContext();
  return (
    <div role="alert" className={styles.advice}>
      <strong>
        The stock went from {from} to {to} while you were editing.
      </strong>
      <p className="mb-2">Nothing is saved yet. Check Quantity, then press Update Product again.</p>
      <button
        type="button"
        className="btn btn-sm btn-outline-secondary"
        onClick={() => void setFieldValue('quantity', String(to))}
      >
        Keep the stock at {to}
      </button>
    </div>
  );
}

import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import styles from './product-form.module.css';
import type { ProductValues } from './product-values';

export interface StockMove {
  /** For the product's whole stock there is no id, and the name is empty. */
  variantId?: string;
  name: string;
  from: number;
  to: number;
}

export function StockConflict({ variantId, name, from, to }: StockMove): ReactNode {
  const { values, setValues } = useFormikContext<ProductValues>();
  const stock = name ? `stock of ${name}` : 'stock';
  // Only the editor knows how a whole stock is to be shared among new variants.
  const shared = !name && values.rows.length > 0;

  function keep(): void {
    const quantity = String(to);
    const rows = values.rows.map((row) => (row._id === variantId ? { ...row, quantity } : row));
    void setValues(name ? { ...values, rows } : { ...values, quantity });
  }

  return (
    <div role="alert" className={styles.advice}>
      <strong>
        The {stock} went from {from} to {to} while you were editing.
      </strong>
      <p className="mb-2">
        Nothing is saved yet. Check {name ? 'its Stock' : shared ? 'each Stock' : 'Quantity'}, then press
        Update Product again.
      </p>
      {!shared && (
        <button type="button" className="btn btn-sm btn-outline-secondary" onClick={keep}>
          Keep the {stock} at {to}
        </button>
      )}
    </div>
  );
}

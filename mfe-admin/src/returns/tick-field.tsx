import { Field } from 'formik';
import type { ReactNode } from 'react';
import styles from '../orders/orders.module.css';

/** A tick box for a field that is true or false. */
export function TickField({ name, label }: { name: string; label: string }): ReactNode {
  return (
    <label className={`${styles.tick} mb-2`}>
      <Field type="checkbox" className="form-check-input" name={name} />
      {label}
    </label>
  );
}

import { useField } from 'formik';
import type { ReactNode } from 'react';
import styles from './settings.module.css';

export function SwitchField({ name, label }: { name: string; label: string }): ReactNode {
  const [field] = useField({ name, type: 'checkbox' });
  return (
    <label className={`form-switch ${styles.switch} ${styles.wide}`}>
      <input type="checkbox" role="switch" className="form-check-input flex-shrink-0" {...field} />
      {label}
    </label>
  );
}

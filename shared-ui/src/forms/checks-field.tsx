import { Field as FormikField, useField } from 'formik';
import type { ReactNode } from 'react';
import styles from './field.module.css';

interface ChecksFieldProps {
  name: string;
  label: string;
  /** Each value with its label. */
  options: Record<string, ReactNode>;
}

/** Tick boxes for a field that holds a list. */
export function ChecksField({ name, label, options }: ChecksFieldProps): ReactNode {
  const [, { touched, error }] = useField<string[]>(name);
  return (
    <fieldset className={styles.field}>
      <legend className="form-label">{label}</legend>
      {Object.entries(options).map(([value, text]) => (
        <label key={value} className={styles.check}>
          <FormikField type="checkbox" className="form-check-input" name={name} value={value} />
          <span>{text}</span>
        </label>
      ))}
      <p className={styles.note} data-mistake aria-live="polite">
        {touched && error}
      </p>
    </fieldset>
  );
}

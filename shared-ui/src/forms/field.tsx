import { useField, type FieldInputProps } from 'formik';
import { useId, type ReactNode } from 'react';
import styles from './field.module.css';

export interface FieldProps {
  name: string;
  label: string;
  /** Shown under the control, unless there is an error. */
  hint?: string;
  className?: string;
}

export interface ControlProps extends FieldInputProps<string> {
  id: string;
  isInvalid: boolean;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

/** A label, a control, and under them the control's error once it has been touched. */
export function Field(props: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { name, label, hint, className = '', children } = props;
  const [input, { touched, error }] = useField<string>(name);
  const id = useId();
  const mistake = touched ? error : undefined;
  const isInvalid = Boolean(mistake);
  return (
    <div className={`${styles.field} ${className}`}>
      <label htmlFor={id} className="form-label">
        {label}
      </label>
      {children({ ...input, id, isInvalid, 'aria-invalid': isInvalid, 'aria-describedby': `${id}-note` })}
      <p id={`${id}-note`} className={styles.note} data-mistake={isInvalid} aria-live="polite">
        {mistake ?? hint}
      </p>
    </div>
  );
}

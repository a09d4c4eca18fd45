import { isSame } from '@haat/shared-ui/forms/keep-typed';
import { useFormikContext } from 'formik';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './product-form.module.css';
import type { ProductValues } from './product-values';

interface OptionalSectionProps {
  title: string;
  field: 'details' | 'tax';
  children: ReactNode;
}

/** Collapsed unless it has a value or an error. */
export function OptionalSection({ title, field, children }: OptionalSectionProps): ReactNode {
  const { initialValues, values, errors } = useFormikContext<ProductValues>();
  const [open, setOpen] = useState(() => Object.values(initialValues[field]).some(Boolean));
  const edited = !isSame(values[field], initialValues[field]);
  // A restored draft must not be hidden.
  useEffect(() => {
    if (edited) setOpen(true);
  }, [edited]);
  if (errors[field] && !open) setOpen(true);
  return (
    <details className={styles.section} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div className={styles.fields}>{children}</div>
    </details>
  );
}

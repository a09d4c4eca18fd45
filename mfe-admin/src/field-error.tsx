import { useField } from 'formik';
import type { ReactNode } from 'react';

/** Shows the error of a field, such as a list, whose control does not show it. */
export function FieldError({ name }: { name: string }): ReactNode {
  const [, { error, touched }] = useField(name);
  if (!touched || typeof error !== 'string') return null;
  return (
    <p role="alert" className="text-danger">
      {error}
    </p>
  );
}

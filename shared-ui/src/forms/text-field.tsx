import type { InputHTMLAttributes, ReactNode } from 'react';
import FormControl from 'react-bootstrap/FormControl';
import { Field, type FieldProps } from './field';

type InputProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  | 'type'
  | 'autoComplete'
  | 'autoCapitalize'
  | 'autoFocus'
  | 'inputMode'
  | 'placeholder'
  | 'spellCheck'
  | 'list'
>;

/** With `rows`, it takes several lines. */
export function TextField(props: FieldProps & InputProps & { rows?: number }): ReactNode {
  const { name, label, hint, className, rows, ...input } = props;
  return (
    <Field {...{ name, label, hint, className }}>
      {(control) =>
        rows ? (
          <FormControl as="textarea" rows={rows} {...input} {...control} />
        ) : (
          <FormControl {...input} {...control} />
        )
      }
    </Field>
  );
}

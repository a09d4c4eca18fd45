import type { Named } from '@haat/shared-contracts/api/reply-fields';
import type { ReactNode } from 'react';
import FormSelect from 'react-bootstrap/FormSelect';
import { Field, type FieldProps } from './field';

interface SelectFieldProps extends FieldProps {
  options: readonly Named[];
  /** The empty choice. */
  placeholder: string;
  onChosen?: (id: string) => void;
}

export function SelectField({ options, placeholder, onChosen, ...field }: SelectFieldProps): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <FormSelect
          {...control}
          onChange={(event) => {
            control.onChange(event);
            onChosen?.(event.target.value);
          }}
        >
          <option value="">{placeholder}</option>
          {options.map((option) => (
            <option key={option._id} value={option._id}>
              {option.name}
            </option>
          ))}
        </FormSelect>
      )}
    </Field>
  );
}

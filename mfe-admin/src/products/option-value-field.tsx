import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { useField, useFormikContext } from 'formik';
import { ArrowLeft, ArrowRight, X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import FormControl from 'react-bootstrap/FormControl';
import { moveValue, removeValue } from './combinations';
import type { OptionValue, ProductValues } from './product-values';
import type { GridRemoval } from './use-grid-removal';
import styles from './variants.module.css';

interface OptionValueProps extends Pick<GridRemoval, 'remove'> {
  value: OptionValue;
  optionIndex: number;
  position: number;
  isLast: boolean;
}

/** One value of an option: typing in it renames it, and its arrows reorder it. Its rows follow. */
export function OptionValueField({
  value,
  optionIndex,
  position,
  isLast,
  remove,
}: OptionValueProps): ReactNode {
  const { values: form, setValues } = useFormikContext<ProductValues>();
  const [input, { error }] = useField<string>(`options.${optionIndex}.values.${position}.label`);
  const errorId = useId();
  const name = value.label || value.key;
  const moveTo = (to: number): void =>
    void setValues({ ...form, ...moveValue(form, optionIndex, position, to) });
  return (
    <div className={styles.value}>
      <FormControl
        {...input}
        aria-label={`Rename ${value.key}`}
        autoComplete="off"
        isInvalid={Boolean(error)}
        aria-invalid={Boolean(error)}
        aria-describedby={error && errorId}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <IconButton
        icon={ArrowLeft}
        label={`Move ${name} earlier`}
        tooltip="Earlier"
        aria-disabled={position === 0}
        onClick={() => moveTo(position - 1)}
      />
      <IconButton
        icon={ArrowRight}
        label={`Move ${name} later`}
        tooltip="Later"
        aria-disabled={isLast}
        onClick={() => moveTo(position + 1)}
      />
      <IconButton
        icon={X}
        label={`Remove ${name}`}
        tooltip="Remove"
        onClick={() => remove(name, removeValue(form, optionIndex, value.key))}
      />
      {error && (
        <p id={errorId} className="text-danger small mb-0">
          {error}
        </p>
      )}
    </div>
  );
}

import { LIMITS } from '@haat/shared-contracts/limits';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Field } from '@haat/shared-ui/forms/field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useFormikContext } from 'formik';
import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import FormControl from 'react-bootstrap/FormControl';
import { addOption, addValue, removeOption } from './combinations';
import { OptionValueField } from './option-value-field';
import type { OptionValues, ProductValues } from './product-values';
import type { GridRemoval } from './use-grid-removal';
import styles from './variants.module.css';

function OptionRow({
  option,
  index,
  remove,
}: {
  option: OptionValues;
  index: number;
  remove: GridRemoval['remove'];
}): ReactNode {
  const { values: form, initialValues, setValues } = useFormikContext<ProductValues>();
  const [refusal, setRefusal] = useState<string>();
  const label = `Option ${index + 1}`;

  function add(): void {
    if (!option.newValues) return;
    let next = {
      ...form,
      options: form.options.map((each) => (each === option ? { ...option, newValues: '' } : each)),
    };
    for (const value of option.newValues
      .split(',')
      .map((each) => each.trim())
      .filter(Boolean)) {
      if (value.length > LIMITS.optionLength)
        return setRefusal(`A value can have at most ${LIMITS.optionLength} characters.`);
      next = { ...next, ...addValue(next, index, value, initialValues) };
      if (next.rows.length > LIMITS.variants)
        return setRefusal(`A product can have at most ${LIMITS.variants} variants.`);
    }
    setRefusal(undefined);
    void setValues(next);
  }

  return (
    <div className={styles.option}>
      <TextField
        name={`options.${index}.name`}
        label={`${label} Name`}
        placeholder={['Size', 'Colour', 'Fabric'][index]}
        autoComplete="off"
      />
      <Field
        name={`options.${index}.newValues`}
        label={`${label} Values`}
        hint={refusal ?? 'Put commas between them, then press Enter.'}
        className={styles.values}
      >
        {(control) => (
          <FormControl
            {...control}
            autoComplete="off"
            enterKeyHint="done"
            onBlur={add}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
              event.preventDefault();
              add();
            }}
          />
        )}
      </Field>
      <IconButton
        icon={Trash2}
        tone="danger"
        label={`Remove ${label}`}
        tooltip="Remove"
        className={styles.removeOption}
        onClick={() => remove(option.name.trim() || label, removeOption(form, index))}
      />
      <div className={styles.valueList}>
        {option.values.map((value, position) => (
          <OptionValueField
            key={value.key}
            value={value}
            optionIndex={index}
            position={position}
            isLast={position === option.values.length - 1}
            remove={remove}
          />
        ))}
      </div>
    </div>
  );
}

export function OptionFields({ remove }: Pick<GridRemoval, 'remove'>): ReactNode {
  const { values, setValues } = useFormikContext<ProductValues>();
  return (
    <>
      {values.options.map((option, index) => (
        <OptionRow key={index} option={option} index={index} remove={remove} />
      ))}
      {values.options.length < LIMITS.options && (
        <button
          type="button"
          className="btn btn-outline-secondary"
          onClick={() => void setValues({ ...values, ...addOption(values) })}
        >
          <Plus size={18} /> Add Option
        </button>
      )}
    </>
  );
}

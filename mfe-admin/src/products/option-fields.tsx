import type { ProductOption } from '@haat/shared-contracts/entities';
import { LIMITS } from '@haat/shared-contracts/limits';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Field } from '@haat/shared-ui/forms/field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useFormikContext } from 'formik';
import { Plus, Trash2, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import FormControl from 'react-bootstrap/FormControl';
import { addOption, addValue, removeOption, removeValue } from './combinations';
import type { ProductValues } from './product-values';
import styles from './variants.module.css';

function OptionRow({
  option,
  index,
  onRemove,
}: {
  option: ProductOption;
  index: number;
  onRemove: () => void;
}): ReactNode {
  const { values: form, setValues } = useFormikContext<ProductValues>();
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const label = `Option ${index + 1}`;

  function add(): void {
    let next = form;
    for (const value of text
      .split(',')
      .map((each) => each.trim())
      .filter(Boolean)) {
      if (value.length > LIMITS.optionLength)
        return setRefusal(`A value can have at most ${LIMITS.optionLength} characters.`);
      next = { ...next, ...addValue(next, index, value) };
      if (next.rows.length > LIMITS.variants)
        return setRefusal(`A product can have at most ${LIMITS.variants} variants.`);
    }
    setRefusal(undefined);
    setText('');
    if (next !== form) void setValues(next);
  }

  function remove(value: string): void {
    void setValues({ ...form, ...removeValue(form, index, value) });
    input.current?.focus();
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
        name={`options.${index}.values`}
        label={`${label} Values`}
        hint={refusal ?? 'Put commas between them, then press Enter.'}
        className={styles.values}
      >
        {(control) => (
          <FormControl
            {...control}
            ref={input}
            value={text}
            autoComplete="off"
            enterKeyHint="done"
            onChange={(event) => setText(event.target.value)}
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
        onClick={onRemove}
      />
      <div className={styles.chips}>
        {option.values.map((value) => (
          <button key={value} type="button" aria-label={`Remove ${value}`} onClick={() => remove(value)}>
            {value} <X size={16} />
          </button>
        ))}
      </div>
    </div>
  );
}

export function OptionFields(): ReactNode {
  const { values, setValues } = useFormikContext<ProductValues>();
  return (
    <>
      {values.options.map((option, index) => (
        <OptionRow
          key={index}
          option={option}
          index={index}
          onRemove={() => void setValues({ ...values, ...removeOption(values, index) })}
        />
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

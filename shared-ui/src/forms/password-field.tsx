import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import FormControl from 'react-bootstrap/FormControl';
import { IconButton } from '../controls/icon-button';
import { Field, type FieldProps } from './field';
import styles from './field.module.css';

export function PasswordField(
  props: FieldProps & { autoComplete: 'current-password' | 'new-password' },
): ReactNode {
  const { autoComplete, ...field } = props;
  const [shown, setShown] = useState(false);
  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.password}>
          <FormControl
            type={shown ? 'text' : 'password'}
            autoComplete={autoComplete}
            autoCapitalize="none"
            spellCheck={false}
            {...control}
          />
          <IconButton
            icon={shown ? EyeOff : Eye}
            label={`${shown ? 'Hide' : 'Show'} ${field.label.toLowerCase()}`}
            onClick={() => setShown(!shown)}
          />
        </div>
      )}
    </Field>
  );
}

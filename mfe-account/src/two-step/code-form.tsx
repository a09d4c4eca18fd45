import { codeSchema, type CodeInput } from '@haat/shared-contracts/two-step/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { LoginCodeField } from '@haat/shared-ui/forms/login-code-field';
import type { ReactNode } from 'react';
import styles from './two-step.module.css';

interface CodeFormProps {
  hint: string;
  /** The label of its button. */
  action: string;
  onSubmit: (input: CodeInput) => Promise<unknown>;
  onCancel: () => void;
}

export function CodeForm({ hint, action, onSubmit, onCancel }: CodeFormProps): ReactNode {
  return (
    <Form
      className={styles.form}
      schema={codeSchema}
      initialValues={{ code: '' }}
      // A recovery code is a secret, so it must not be stored.
      draft={false}
      onSubmit={onSubmit}
    >
      <LoginCodeField hint={hint} />
      <div className="d-flex flex-wrap gap-2">
        <SubmitButton>{action}</SubmitButton>
        <button type="button" className="btn btn-outline-secondary" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </Form>
  );
}

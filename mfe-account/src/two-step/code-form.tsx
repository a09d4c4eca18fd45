import { codeSchema, type CodeInput } from '@haat/shared-contracts/two-step/inputs';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';

interface CodeFormProps {
  hint: string;
  /** The label of its button. */
  action: string;
  onSubmit: (input: CodeInput) => Promise<unknown>;
  onCancel: () => void;
}

export function CodeForm({ hint, action, onSubmit, onCancel }: CodeFormProps): ReactNode {
  return (
    <Form schema={codeSchema} initialValues={{ code: '' }} onSubmit={(input) => onSubmit(input)}>
      <TextField
        name="code"
        label="Code"
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
        autoFocus
        hint={hint}
      />
      <div className="d-flex flex-wrap gap-2">
        <SubmitButton>{action}</SubmitButton>
        <button type="button" className="btn btn-outline-secondary" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </Form>
  );
}

import { STATES } from '@haat/shared-contracts/addresses/states';
import { useId, type ReactNode } from 'react';
import { TextField } from '../forms/text-field';

/** The field `state`. It suggests India's states, and takes any other text. */
export function StateField({ autoComplete }: { autoComplete?: string }): ReactNode {
  const listId = useId();
  return (
    <>
      <TextField name="state" label="State" autoComplete={autoComplete} list={listId} />
      <datalist id={listId}>
        {STATES.map(({ code, name }) => (
          <option key={code} value={name} />
        ))}
      </datalist>
    </>
  );
}

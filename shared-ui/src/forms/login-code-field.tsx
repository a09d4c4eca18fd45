import type { ReactNode } from 'react';
import { TextField } from './text-field';

/** Takes an authenticator app's digits or a recovery code, so it keeps the full keyboard. */
export function LoginCodeField({ hint }: { hint: string }): ReactNode {
  return (
    <TextField
      name="code"
      label="Code"
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      autoFocus
      hint={hint}
    />
  );
}

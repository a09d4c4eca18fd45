import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';

/** Not `type="email"`, for which some browsers rewrite a domain that is not in Latin letters. */
export function EmailField(): ReactNode {
  return (
    <TextField
      name="email"
      label="Email"
      inputMode="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
    />
  );
}

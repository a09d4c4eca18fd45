import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';

/** Not `type="email"`, which would hide from the schema the spaces that it reports. */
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

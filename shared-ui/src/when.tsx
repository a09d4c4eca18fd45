import type { ReactNode } from 'react';

export function When({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at}>
      {new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
    </time>
  );
}

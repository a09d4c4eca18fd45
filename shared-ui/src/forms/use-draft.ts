import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { getSession } from '@haat/shared-contracts/browser/session';
import { dropDraft, readDraft, saveDraft } from '@haat/shared-contracts/page/drafts';
import { useState } from 'react';

/** The form's values before the user typed. */
export interface Start<Values> {
  values: Values;
  basedOn?: BasedOn;
}

interface Draft<Values> {
  start: Start<Values>;
  typed: Values;
}

export interface FormDraft<Values> {
  /** As it was when the form opened. */
  found: Draft<Values> | null;
  save: (draft: Draft<Values>) => void;
  drop: () => void;
}

/** A draft is keyed by user, page and fields. A visitor's form and one with a password keep no draft. */
export function useDraft<Values extends object>(
  values: Values,
  enabled: boolean,
  key = '',
): FormDraft<Values> {
  const [draft] = useState((): FormDraft<Values> => {
    const { user } = getSession();
    const fields = Object.keys(values);
    if (!enabled || !user || fields.some((field) => /password$/i.test(field)))
      return { found: null, save: () => undefined, drop: () => undefined };
    const name = [user._id, location.pathname, key, ...fields].join(' ');
    return { found: readDraft(name), save: (next) => saveDraft(name, next), drop: () => dropDraft(name) };
  });
  return draft;
}

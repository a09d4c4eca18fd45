/** Formik, plus what keeps typed work safe: the draft, and the saved values that the typing began from. */

import type { BasedOn, StaleChange } from '@haat/shared-contracts/api/stale';
import { CallError, staleChangesOf } from '@haat/shared-contracts/browser/http';
import { useFormik, type FormikContextType, type FormikHelpers, type FormikValues } from 'formik';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { AnyObjectSchema, InferType } from 'yup';
import { isSame, keepTyped } from './keep-typed';
import { useDraft, type Start } from './use-draft';

export interface FormOptions<Values, Schema extends AnyObjectSchema> {
  schema: Schema;
  initialValues: Values;
  /** For an edit: the saved values that `initialValues` was made from. An untouched form follows them. */
  basedOn?: BasedOn;
  /** Merges typed values with the latest saved ones, in place of `keepTyped`. */
  merge?: (start: Values, typed: Values, latest: Values) => Values;
  /** False to keep no draft, as for a filter. */
  draft?: boolean;
  /** Tells apart the forms of one page that have the same fields. */
  draftKey?: string;
  /**
   * Gets the values as the schema casts them, and the `basedOn` that the typing began from. If it rejects with a
   * `CallError`, the form stays as typed: the mutation's `failureNotice` tells the person why. It resolves to
   * `false` if it has saved nothing, as when it asks a question first.
   */
  onSubmit: (
    input: InferType<Schema>,
    helpers: FormikHelpers<Values>,
    basedOn: BasedOn | undefined,
  ) => Promise<unknown>;
}

interface FormState<Values> {
  form: FormikContextType<Values>;
  /** Why the last save was refused as stale. */
  changes: StaleChange[] | undefined;
  /** Present while the form shows a restored draft. */
  discardDraft: (() => void) | undefined;
}

export function useFormState<Values extends FormikValues, Schema extends AnyObjectSchema>(
  options: FormOptions<Values, Schema>,
): FormState<Values> {
  const { schema, initialValues, basedOn, onSubmit, merge = keepTyped } = options;
  const latest: Start<Values> = { values: initialValues, basedOn };
  const draft = useDraft(initialValues, options.draft ?? true, options.draftKey);
  const [opened] = useState(draft.found?.start ?? latest);
  const [start, setStart] = useState(opened);
  const [restored, setRestored] = useState(draft.found !== null);
  const [changes, setChanges] = useState<StaleChange[]>();
  /** The person has been shown what changed, so the typed values may be merged with the latest ones. */
  const [wasWarned, setWasWarned] = useState(false);
  const [restoringDraft, setRestoringDraft] = useState(draft.found !== null);

  async function send(values: Values, helpers: FormikHelpers<Values>): Promise<void> {
    setChanges(undefined);
    try {
      const saved = await onSubmit(schema.cast(values) as InferType<Schema>, helpers, start.basedOn);
      if (saved === false) return;
      draft.drop();
      setRestored(false);
      if (basedOn && shownValues.current === values) helpers.resetForm({ values });
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      setChanges(staleChangesOf(error));
      setWasWarned(staleChangesOf(error) !== undefined);
    }
  }

  const form = useFormik({
    initialValues: opened.values,
    validationSchema: schema,
    onSubmit: send,
    onReset: draft.drop,
  });
  const { values, dirty, resetForm, setValues } = form;
  const shownValues = useRef(values);

  useLayoutEffect(() => {
    if (draft.found) void setValues(draft.found.typed, false);
    setRestoringDraft(false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- A draft is restored once, when the form opens.
  }, []);

  useEffect(() => {
    const wasTyped = shownValues.current !== values;
    shownValues.current = values;
    if (!wasTyped) return;
    if (dirty) draft.save({ start: { ...start, values: form.initialValues }, typed: values });
    else draft.drop();
  });

  // eslint-disable-next-line react-hooks/exhaustive-deps -- `latest` is new on each render, and `isSame` ends the updates.
  useEffect(() => {
    if (!basedOn || restoringDraft || form.isSubmitting || isSame(start, latest) || (dirty && !wasWarned))
      return;
    const merged = merge(form.initialValues, values, initialValues);
    setStart(latest);
    setWasWarned(false);
    resetForm({ values: initialValues });
    void setValues(merged, false);
  });

  function discardDraft(): void {
    setRestored(false);
    setStart(latest);
    resetForm({ values: initialValues });
  }

  return { form, changes, discardDraft: restored && dirty ? discardDraft : undefined };
}

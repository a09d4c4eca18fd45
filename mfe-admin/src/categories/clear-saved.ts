import type { FormikState } from 'formik';

interface Texts {
  name: string;
  description?: string;
}

/** The form after a save: what was saved is cleared, and what has been typed or chosen since then stays. */
export function clearSaved<Values extends Texts>(
  form: FormikState<Values>,
  saved: Texts,
): FormikState<Values> {
  const values = { ...form.values };
  for (const field of ['name', 'description'] as const) {
    if (values[field]?.trim() === saved[field]) values[field] = '';
  }
  return { ...form, values, touched: {}, errors: {}, submitCount: 0 };
}

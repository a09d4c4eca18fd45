import { CallError } from '@haat/shared-contracts/browser/http';
import {
  Formik,
  getIn,
  useFormikContext,
  type FormikHelpers,
  type FormikProps,
  type FormikValues,
} from 'formik';
import { useRef, type FormEvent, type ReactNode } from 'react';
import type { AnyObjectSchema, InferType } from 'yup';
import { BusyButton } from '../controls/busy-button';

interface FormProps<Values, Schema extends AnyObjectSchema> {
  schema: Schema;
  initialValues: Values;
  /**
   * Gets the values as the schema casts them. If it rejects with a `CallError`, the form stays as typed:
   * the mutation's `failureNotice` tells the person why.
   */
  onSubmit: (input: InferType<Schema>, helpers: FormikHelpers<Values>) => Promise<unknown>;
  className?: string;
  children: ReactNode | ((form: FormikProps<Values>) => ReactNode);
}

/** A Formik form that cannot be sent twice at once, and that moves the focus to its first mistake. */
export function Form<Values extends FormikValues, Schema extends AnyObjectSchema>(
  props: FormProps<Values, Schema>,
): ReactNode {
  const { schema, initialValues, onSubmit, className, children } = props;
  const sending = useRef(false);

  async function send(values: Values, helpers: FormikHelpers<Values>): Promise<void> {
    try {
      await onSubmit(schema.cast(values) as InferType<Schema>, helpers);
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
    }
  }

  async function submit(event: FormEvent<HTMLFormElement>, form: FormikProps<Values>): Promise<void> {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    const controls = Array.from(event.currentTarget.querySelectorAll<HTMLElement>('[name]'));
    try {
      const errors = await form.validateForm();
      controls.find((control) => getIn(errors, control.getAttribute('name') ?? ''))?.focus();
      await form.submitForm();
    } finally {
      sending.current = false;
    }
  }

  return (
    <Formik initialValues={initialValues} validationSchema={schema} onSubmit={send}>
      {(form) => (
        <form noValidate className={className} onSubmit={(event) => void submit(event, form)}>
          {typeof children === 'function' ? children(form) : children}
        </form>
      )}
    </Formik>
  );
}

export function SubmitButton({
  className,
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  const { isSubmitting } = useFormikContext();
  return (
    <BusyButton type="submit" busy={isSubmitting} className={className}>
      {children}
    </BusyButton>
  );
}

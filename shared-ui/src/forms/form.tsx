import { FormikProvider, getIn, useFormikContext, type FormikProps, type FormikValues } from 'formik';
import { useRef, type ComponentProps, type FormEvent, type ReactNode } from 'react';
import type { AnyObjectSchema } from 'yup';
import { BusyButton } from '../controls/busy-button';
import { DraftRestored } from '../states/draft-restored';
import { WhatChanged } from '../states/what-changed';
import { useFormState, type FormOptions } from './use-form-state';

interface FormProps<Values, Schema extends AnyObjectSchema> extends FormOptions<Values, Schema> {
  className?: string;
  children: ReactNode | ((form: FormikProps<Values>) => ReactNode);
}

/** A Formik form that cannot be sent twice at once, moves the focus to its first error, and loses no typed work. */
export function Form<Values extends FormikValues, Schema extends AnyObjectSchema>(
  props: FormProps<Values, Schema>,
): ReactNode {
  const { className, children, ...options } = props;
  const { form, changes, discardDraft } = useFormState(options);
  const sending = useRef(false);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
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
    <FormikProvider value={form}>
      <form noValidate className={className} onSubmit={(event) => void submit(event)}>
        {discardDraft && <DraftRestored onDiscard={discardDraft} />}
        <WhatChanged changes={changes}>What you typed is still here. Check it, and save again.</WhatChanged>
        {typeof children === 'function' ? children(form) : children}
      </form>
    </FormikProvider>
  );
}

export function SubmitButton(
  props: Pick<ComponentProps<typeof BusyButton>, 'className' | 'variant' | 'children'>,
): ReactNode {
  const { isSubmitting } = useFormikContext();
  return <BusyButton type="submit" busy={isSubmitting} {...props} />;
}

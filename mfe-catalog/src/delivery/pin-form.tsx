import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { checkDelivery } from '@haat/shared-contracts/orders/calls';
import { pinCodeOf } from '@haat/shared-contracts/text/digits';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useEffect, useRef, type ReactNode } from 'react';
import { object, string } from 'yup';
import { DeliveryAnswer } from './delivery-answer';
import styles from './pin-form.module.css';

const schema = object({
  pinCode: string().test('pin', 'Enter the 6 digits of your PIN code', (value = '') =>
    Boolean(pinCodeOf(value)),
  ),
});

export function PinForm(): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const check = useMutation({
    mutationFn: (pinCode: string) => callApi(checkDelivery, { params: { pinCode } }),
    meta: { failureNotice: 'Unable to check the PIN code' },
  });
  // The form replaces the button that had the focus.
  useEffect(() => box.current?.querySelector('input')?.focus(), []);

  return (
    <div ref={box}>
      <Form
        schema={schema}
        draft={false}
        initialValues={{ pinCode: '' }}
        onSubmit={({ pinCode = '' }) => check.mutateAsync(pinCodeOf(pinCode) ?? pinCode)}
        className={styles.form}
      >
        <TextField name="pinCode" label="PIN Code" inputMode="numeric" autoComplete="shipping postal-code" />
        <SubmitButton>Check</SubmitButton>
      </Form>
      <p role="status" className={styles.answer} data-served={check.data?.data.served}>
        {check.data && <DeliveryAnswer {...check.data} />}
      </p>
    </div>
  );
}

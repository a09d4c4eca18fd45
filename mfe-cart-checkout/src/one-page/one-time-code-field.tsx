import { reasonOf } from '@haat/shared-contracts/browser/http';
import { CODE_LENGTH } from '@haat/shared-contracts/guests/one-time-code';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useFormikContext } from 'formik';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './one-page.module.css';
import type { CodeSending } from './use-code-sending';

/** It takes the focus when it appears, and is cleared when it goes. */
export function OneTimeCodeField({ sending, mobile }: { sending: CodeSending; mobile: string }): ReactNode {
  const { setFieldValue, setFieldTouched } = useFormikContext();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    void setFieldTouched('code', false, false);
    box.current?.querySelector('input')?.focus({ preventScroll: true });
    return () => void setFieldValue('code', '');
  }, [setFieldValue, setFieldTouched]);

  return (
    <div ref={box}>
      {sending.isError ? (
        <p className="alert alert-danger mb-2" role="alert">
          No code was sent. {reasonOf(sending.error)}
        </p>
      ) : (
        <p className="mb-2" role="status">
          {sending.isPending ? 'Sending' : 'We have sent'} a {CODE_LENGTH}-digit code to{' '}
          <strong>{mobile}</strong>.
        </p>
      )}
      <div className={styles.code}>
        <TextField name="code" label="One-Time Code" inputMode="numeric" autoComplete="one-time-code" />
        <BusyButton
          variant="outline-secondary"
          busy={sending.isPending}
          onClick={() => sending.mutate(mobile)}
        >
          Resend
        </BusyButton>
      </div>
    </div>
  );
}

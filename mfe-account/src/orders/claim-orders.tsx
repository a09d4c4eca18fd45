import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQuery, useQueryClient } from '@haat/shared-contracts/browser/query';
import { useSession } from '@haat/shared-contracts/browser/session';
import { claimGuestOrders, getClaimOptions, sendClaimCode } from '@haat/shared-contracts/guests/calls';
import { claimSchema, mobileInputSchema } from '@haat/shared-contracts/guests/inputs';
import { CODE_MINUTES } from '@haat/shared-contracts/guests/one-time-code';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { bus } from '../bus';
import styles from './claim-orders.module.css';

interface CodeFormProps {
  /** Empty for the account's e-mail. */
  mobile: string;
  sentTo: string;
  onClose: () => void;
}

function CodeForm({ mobile, sentTo, onClose }: CodeFormProps): ReactNode {
  const queries = useQueryClient();
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.querySelector('input')?.focus(), []);
  const claim = useMutation({
    mutationFn: (body: { mobile: string; code: string }) =>
      callApi(claimGuestOrders, { body, basedOn: undefined }),
    meta: { failureNotice: true },
    async onSuccess(reply) {
      if (reply)
        bus.send('notice:show', { kind: reply.data.count > 0 ? 'success' : 'info', text: reply.msg });
      await queries.invalidateQueries({ queryKey: ['orders'] });
      onClose();
    },
  });
  return (
    <div ref={frame}>
      <p className="text-body-secondary text-break">
        We have sent a code to {sentTo}. It works for {CODE_MINUTES} minutes.
      </p>
      <Form
        schema={claimSchema}
        initialValues={{ mobile, code: '' }}
        draft={false}
        className={styles.row}
        onSubmit={(body) => claim.mutateAsync(body)}
      >
        <TextField name="code" label="Code" inputMode="numeric" autoComplete="one-time-code" />
        <SubmitButton>Add Orders</SubmitButton>
      </Form>
      <button type="button" className="btn btn-outline-secondary" onClick={onClose}>
        Get Another Code
      </button>
    </div>
  );
}

/** Adds the orders placed without an account to this one, once a code has proved their e-mail or mobile. */
export function ClaimOrders(): ReactNode {
  const email = useSession().user?.email ?? '';
  const [sentTo, setSentTo] = useState<string>();
  const { data: options } = useQuery({
    queryKey: ['settings', 'mfe-account', 'claim'],
    queryFn: async ({ signal }) => (await callApi(getClaimOptions, { signal }))?.data ?? null,
  });
  const send = useMutation({
    mutationFn: (mobile: string) => callApi(sendClaimCode, { body: { mobile }, basedOn: undefined }),
    meta: { failureNotice: true },
    onSuccess: (_reply, mobile) => setSentTo(mobile),
  });
  if (!options?.email && !options?.mobile) return null;

  return (
    <Panel title="Ordered Without an Account?" className={styles.claim}>
      {sentTo !== undefined && (
        <CodeForm mobile={sentTo} sentTo={sentTo || email} onClose={() => setSentTo(undefined)} />
      )}
      {sentTo === undefined && (
        <>
          <p className="text-body-secondary">Add those orders here, with a code that shows they are yours.</p>
          {options.mobile && (
            <Form
              schema={mobileInputSchema}
              initialValues={{ mobile: '' }}
              draft={false}
              className={styles.row}
              onSubmit={({ mobile }) => send.mutateAsync(mobile)}
            >
              <TextField name="mobile" label="Mobile Number" type="tel" autoComplete="tel-national" />
              <SubmitButton variant="outline-primary">Send Code</SubmitButton>
            </Form>
          )}
          {options.email && (
            <BusyButton
              variant="outline-secondary"
              className="text-break"
              busy={send.isPending && send.variables === ''}
              onClick={() => send.mutate('')}
            >
              Mail a Code to {email}
            </BusyButton>
          )}
        </>
      )}
    </Panel>
  );
}

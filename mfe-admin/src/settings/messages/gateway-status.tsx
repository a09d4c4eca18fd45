import { callApi, reasonOf } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient } from '@haat/shared-contracts/browser/query';
import { mobileInputSchema } from '@haat/shared-contracts/guests/inputs';
import { removeGateway, sendTestMessage } from '@haat/shared-contracts/messages/calls';
import type { Gateway } from '@haat/shared-contracts/messages/gateway';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { When } from '@haat/shared-ui/when';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../use-change';
import styles from '../settings.module.css';

export function GatewayStatus({
  gateway: { settings, sentToday, failure },
}: {
  gateway: Gateway;
}): ReactNode {
  const queries = useQueryClient();
  const [asking, setAsking] = useState(false);
  const test = useMutation({
    mutationFn: (body: { mobile: string }) => callApi(sendTestMessage, { body, basedOn: undefined }),
    onSettled: () => queries.invalidateQueries({ queryKey: ['gateway'] }),
  });
  const remove = useChange({
    send: (url: string) => callApi(removeGateway, { basedOn: { url } }),
    topics: ['gateway'],
    failureNotice: true,
  });

  return (
    <Panel title="Sending">
      <p className={styles.about}>
        Today: {sentToday.messages} of {settings.dailyMessages} messages, and {sentToday.codes} of{' '}
        {settings.dailyCodes} codes.
      </p>
      {failure && !test.isError && (
        <p className="alert alert-warning">
          The latest message failed, on <When at={failure.at} />. {failure.reason}.
        </p>
      )}
      <Form
        schema={mobileInputSchema}
        initialValues={{ mobile: '' }}
        draft={false}
        onSubmit={(body) => test.mutateAsync(body)}
      >
        <TextField
          name="mobile"
          label="Your Mobile Number"
          type="tel"
          autoComplete="tel-national"
          hint="It gets one message with sample values."
        />
        <div role="status" className="text-break">
          {test.isError && <p className="alert alert-warning">{reasonOf(test.error)}</p>}
          {test.data && <p className="alert alert-success">{test.data.msg}</p>}
        </div>
        <div className="d-flex flex-wrap gap-2">
          <SubmitButton variant="outline-primary">Send Test Message</SubmitButton>
          <BusyButton variant="outline-secondary" busy={remove.isPending} onClick={() => setAsking(true)}>
            Remove Gateway
          </BusyButton>
        </div>
      </Form>
      <ConfirmDialog
        open={asking}
        title="Remove the gateway?"
        text="Its secret and texts are deleted, and messages that are waiting will not be sent."
        confirmLabel="Remove"
        onCancel={() => setAsking(false)}
        onConfirm={() => {
          setAsking(false);
          remove.mutate(settings.url);
        }}
      />
    </Panel>
  );
}

import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQuery } from '@haat/shared-contracts/browser/query';
import { counted } from '@haat/shared-contracts/text/counted';
import {
  getTwoStep,
  renewRecoveryCodes,
  startTwoStep,
  turnOffTwoStep,
  turnOnTwoStep,
} from '@haat/shared-contracts/two-step/calls';
import type { CodeInput } from '@haat/shared-contracts/two-step/inputs';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { useState, type ReactNode } from 'react';
import { bus } from '../bus';
import { AppSecret, type ShownSetup } from './app-secret';
import { CodeForm } from './code-form';
import { RecoveryCodes } from './recovery-codes';

const ANY_CODE = 'The 6 digits in your app, or a recovery code.';

/** The changes that a code must confirm. */
const CHANGES = {
  on: { call: turnOnTwoStep, action: 'Turn On', hint: 'The 6 digits that the app now shows.' },
  renew: { call: renewRecoveryCodes, action: 'Make New Codes', hint: ANY_CODE },
  off: { call: turnOffTwoStep, action: 'Turn Off', hint: ANY_CODE },
};

type Change = keyof typeof CHANGES;

function TwoStep(): ReactNode {
  const [asking, setAsking] = useState<{ change: Change; setup?: ShownSetup }>();
  const [recoveryCodes, setRecoveryCodes] = useState<string[] | null>(null);
  const status = useQuery({
    queryKey: ['two-step', 'mfe-account'],
    queryFn: async ({ signal }) => (await callApi(getTwoStep, { signal }))?.data ?? null,
  });
  // Secrets must not stay in the cache after the page has gone.
  const options = { gcTime: 0, meta: { failureNotice: true as const } };
  const start = useMutation({
    ...options,
    async mutationFn() {
      const { qrCodeUrl } = await import(/* webpackChunkName: "qr-code" */ './qr-code');
      const setup = (await callApi(startTwoStep, { basedOn: undefined }))?.data;
      if (setup) setAsking({ change: 'on', setup: { ...setup, qrCode: qrCodeUrl(setup.uri) } });
    },
  });
  const confirm = useMutation({
    ...options,
    mutationFn: ({
      change,
      body,
    }: {
      change: Change;
      body: CodeInput;
    }): Promise<Reply<string[] | null> | undefined> =>
      callApi(CHANGES[change].call, { body, basedOn: undefined }),
    async onSuccess(reply) {
      if (!reply) return;
      bus.send('notice:show', { kind: 'success', text: reply.msg });
      setRecoveryCodes(reply.data);
      await status.refetch();
      setAsking(undefined);
    },
  });

  if (recoveryCodes) return <RecoveryCodes codes={recoveryCodes} onSaved={() => setRecoveryCodes(null)} />;
  if (asking) {
    const { change, setup } = asking;
    return (
      <>
        {setup && <AppSecret {...setup} />}
        <CodeForm
          hint={CHANGES[change].hint}
          action={CHANGES[change].action}
          onSubmit={(body) => confirm.mutateAsync({ change, body })}
          onCancel={() => setAsking(undefined)}
        />
      </>
    );
  }
  if (!status.data) return <Waiting query={status} compact />;
  if (!status.data.on) {
    return (
      <>
        <p className="text-body-secondary">
          It is off. With it on, your login also needs a code from an authenticator app on your phone, so a
          stolen password is not enough.
        </p>
        <BusyButton variant="outline-secondary" busy={start.isPending} onClick={() => start.mutate()}>
          Set Up Two-Step Login
        </BusyButton>
      </>
    );
  }
  return (
    <>
      <p>
        <strong>It is on.</strong> You have {counted(status.data.recoveryCodesLeft, 'recovery code')} left.
      </p>
      <div className="d-flex flex-wrap gap-2">
        <button
          type="button"
          className="btn btn-outline-secondary"
          onClick={() => setAsking({ change: 'renew' })}
        >
          New Recovery Codes
        </button>
        <button
          type="button"
          className="btn btn-outline-secondary"
          onClick={() => setAsking({ change: 'off' })}
        >
          Turn Off
        </button>
      </div>
    </>
  );
}

export function TwoStepPanel(): ReactNode {
  return (
    <Panel title="Two-Step Login">
      <TwoStep />
    </Panel>
  );
}

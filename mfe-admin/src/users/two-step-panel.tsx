import { callApi } from '@haat/shared-contracts/browser/http';
import { resetTwoStep } from '@haat/shared-contracts/two-step/calls';
import type { User } from '@haat/shared-contracts/users/user';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useState, type ReactNode } from 'react';
import { useChange } from '../use-change';

export function TwoStepPanel({ user }: { user: User }): ReactNode {
  const [asking, setAsking] = useState(false);
  const reset = useChange({
    send: (userId: string) => callApi(resetTwoStep, { params: { userId }, basedOn: { twoStep: true } }),
    topics: ['users'],
    failureNotice: true,
  });
  return (
    <Panel title="Two-Step Login">
      <p className="text-body-secondary text-break">
        It is on. If {user.username} has lost both their phone and their recovery codes, turn it off, so that
        they can set it up again.
      </p>
      <BusyButton variant="outline-secondary" busy={reset.isPending} onClick={() => setAsking(true)}>
        Turn Off Two-Step Login
      </BusyButton>
      <ConfirmDialog
        open={asking}
        title={`Turn off two-step login for ${user.username}?`}
        text="They are logged out everywhere, and their password alone will log them in. Make sure who is asking."
        confirmLabel="Turn Off"
        onCancel={() => setAsking(false)}
        onConfirm={() => {
          setAsking(false);
          reset.mutate(user._id);
        }}
      />
    </Panel>
  );
}

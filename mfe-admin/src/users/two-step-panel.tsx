import { callApi } from '@haat/shared-contracts/browser/http';
import { resetTwoStep } from '@haat/shared-contracts/two-step/calls';
import type { User } from '@haat/shared-contracts/users/user';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../confirm-button';
import { useChange } from '../use-change';

export function TwoStepPanel({ user }: { user: User }): ReactNode {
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
      <ConfirmButton
        busy={reset.isPending}
        dialog={{
          title: `Turn off two-step login for ${user.username}?`,
          text: 'They are logged out everywhere, and their password alone will log them in. Make sure who is asking.',
          confirmLabel: 'Turn Off',
        }}
        onConfirm={() => reset.mutate(user._id)}
      >
        Turn Off Two-Step Login
      </ConfirmButton>
    </Panel>
  );
}

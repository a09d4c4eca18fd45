import { callApi } from '@haat/shared-contracts/browser/http';
import { unblockBuyer } from '@haat/shared-contracts/orders/calls';
import type { User } from '@haat/shared-contracts/users/user';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import { useChange } from '../use-change';

export function BlockPanel({ user }: { user: User }): ReactNode {
  const unblock = useChange({
    send: (userId: string) => callApi(unblockBuyer, { params: { userId }, basedOn: { blocked: true } }),
    topics: ['users', 'orders'],
    failureNotice: 'Unable to unblock the buyer',
  });
  return (
    <Panel title="Blocked">
      <p className="text-body-secondary">No order is taken from this account or to its mobile numbers.</p>
      <BusyButton
        variant="outline-secondary"
        className="text-break"
        busy={unblock.isPending}
        onClick={() => unblock.mutate(user._id)}
      >
        Unblock {user.username}
      </BusyButton>
    </Panel>
  );
}

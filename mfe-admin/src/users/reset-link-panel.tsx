import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { createResetLink } from '@haat/shared-contracts/users/calls';
import type { ResetLink, User } from '@haat/shared-contracts/users/user';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { CopyField } from '@haat/shared-ui/controls/copy-field';
import { Panel } from '@haat/shared-ui/layout/panel';
import { When } from '@haat/shared-ui/when';
import type { ReactNode } from 'react';
import { rolesOf } from './update-roles';

function ReadyLink({ url, expiresAt }: ResetLink): ReactNode {
  return (
    <>
      <CopyField label="Reset Link" value={url} autoFocus />
      <p className="text-body-secondary mt-2">
        It works once, until <When at={expiresAt} />. It is not shown again.
      </p>
    </>
  );
}

export function ResetLinkPanel({ user }: { user: User }): ReactNode {
  const link = useMutation({
    mutationFn: () => callApi(createResetLink, { params: { userId: user._id }, basedOn: rolesOf(user) }),
    // The cache would otherwise hold the link for minutes after the page has gone.
    gcTime: 0,
    meta: { failureNotice: true },
  });
  return (
    <Panel title="Password">
      <p className="text-body-secondary text-break">
        If {user.username} cannot log in, give them a link to choose a new password. Whoever has the link can
        take over the account, so first make sure who is asking.
      </p>
      {link.data && <ReadyLink {...link.data.data} />}
      <BusyButton variant="outline-secondary" busy={link.isPending} onClick={() => link.mutate()}>
        Make Reset Link
      </BusyButton>
    </Panel>
  );
}

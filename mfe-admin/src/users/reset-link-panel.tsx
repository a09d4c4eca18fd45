import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { createResetLink } from '@haat/shared-contracts/users/calls';
import type { ResetLink, User } from '@haat/shared-contracts/users/user';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import { When } from '@haat/shared-ui/when';
import type { ReactNode } from 'react';
import { bus } from '../bus';
import { rolesOf } from './update-roles';

async function copy(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    bus.send('notice:show', { kind: 'success', text: 'The link has been copied' });
  } catch {
    // Browsers refuse the clipboard to a page that is not served over https.
    bus.send('notice:show', { kind: 'error', text: 'Please select the link and copy it' });
  }
}

function ReadyLink({ url, expiresAt }: ResetLink): ReactNode {
  return (
    <>
      <div className="d-flex gap-2 mb-2">
        <input
          className="form-control"
          aria-label="Reset Link"
          value={url}
          readOnly
          autoFocus
          onFocus={(event) => event.target.select()}
        />
        <button type="button" className="btn btn-primary" onClick={() => void copy(url)}>
          Copy
        </button>
      </div>
      <p className="text-body-secondary">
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

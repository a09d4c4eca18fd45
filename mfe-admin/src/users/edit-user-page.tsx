import { shortId } from '@haat/shared-contracts/api/ids';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { useParams } from '@haat/shared-contracts/browser/router';
import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS } from '@haat/shared-contracts/paths';
import { getUser } from '@haat/shared-contracts/users/calls';
import type { ManagedUser } from '@haat/shared-contracts/users/user';
import { DetailList } from '@haat/shared-ui/layout/detail-list';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Avatar } from '@haat/shared-ui/pictures/avatar';
import type { ReactNode } from 'react';
import { nullIfMissing } from '../missing';
import { NotLoaded } from '../not-loaded';
import { BlockPanel } from './block-panel';
import { ResetLinkPanel } from './reset-link-panel';
import { RolesForm } from './roles-form';
import { TwoStepPanel } from './two-step-panel';

const BACK = { to: PATHS.manageUsers, label: 'Back to Manage Users' };

function UserPanels({ user }: { user: ManagedUser }): ReactNode {
  const own = useSession().user?._id === user._id;
  const registered = new Date(user.createdAt).toLocaleDateString(undefined, { dateStyle: 'medium' });
  return (
    <div className="d-grid gap-3">
      <Panel>
        <div className="d-flex align-items-center gap-3 mb-2">
          <Avatar user={user} size={64} />
          <h2 className="mb-0 text-break">{user.username}</h2>
        </div>
        <DetailList
          details={{ 'User ID': shortId(user._id), Email: user.email.toLowerCase(), Registered: registered }}
        />
      </Panel>
      <Panel title="Roles">
        <RolesForm user={user} />
      </Panel>
      {user.blocked && <BlockPanel user={user} />}
      {!own && <ResetLinkPanel user={user} />}
      {!own && user.twoStep && <TwoStepPanel user={user} />}
    </div>
  );
}

export default function EditUserPage(): ReactNode {
  const { userId = '' } = useParams();
  const query = useQuery({
    queryKey: ['users', 'mfe-admin', 'one', userId],
    queryFn: ({ signal }) =>
      callApi(getUser, { params: { userId }, signal }).then((reply) => reply?.data ?? null, nullIfMissing),
    // Never cached between visits, so an edit starts from the current roles.
    gcTime: 0,
  });
  return (
    <Page title="Edit User" description="A change of role takes effect at once." back={BACK} width="narrow">
      {query.data ? (
        <UserPanels key={userId} user={query.data} />
      ) : (
        <NotLoaded query={query} missing="User Not Found" back={BACK} />
      )}
    </Page>
  );
}

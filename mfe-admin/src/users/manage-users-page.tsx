import { useSession } from '@haat/shared-contracts/browser/session';
import type { Roles, User } from '@haat/shared-contracts/entities';
import { shortId } from '@haat/shared-contracts/ids';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { Avatar } from '@haat/shared-ui/pictures/avatar';
import { UsersRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { actionsColumn, SERIAL_COLUMN } from '../tables/row-parts';
import { TablePage } from '../tables/table-page';
import { useRowDeletion } from '../tables/use-row-deletion';
import { useDeleteUser } from './delete-user';
import { useUsers } from './get-users';
import { ROLE_LABELS, RoleSwitch } from './role-switch';
import { UserActions } from './user-actions';
import styles from './users.module.css';

function UserName({ user, own }: { user: User; own: boolean }): ReactNode {
  return (
    <span className={styles.name}>
      <span className="d-lg-none">
        <Avatar user={user} size={40} />
      </span>
      {user.username}
      {own && <span className={styles.you}>You</span>}
    </span>
  );
}

export default function ManageUsersPage(): ReactNode {
  const ownId = useSession().user?._id;
  const users = useUsers();
  const deletion = useRowDeletion('User', useDeleteUser());
  // Switches that have been moved and not yet saved, by user id.
  const [drafts, setDrafts] = useState<Partial<Record<string, Roles>>>({});
  const setDraft = (user: User, roles: Roles | undefined): void =>
    setDrafts((all) => ({ ...all, [user._id]: roles }));

  const roleColumn = (flag: keyof Roles): Column<User> => ({
    header: ROLE_LABELS[flag],
    cell: (user) => (
      <RoleSwitch
        flag={flag}
        roles={drafts[user._id] ?? user}
        disabled={user._id === ownId}
        onChange={(roles) => setDraft(user, roles)}
      >
        <span className="visually-hidden">{`${ROLE_LABELS[flag]}: ${user.username}`}</span>
      </RoleSwitch>
    ),
  });

  const columns: Column<User>[] = [
    SERIAL_COLUMN,
    { header: 'User ID', cell: (user) => <strong>{shortId(user._id)}</strong> },
    { header: 'Image', onPhone: 'hidden', cell: (user) => <Avatar user={user} size={40} /> },
    {
      header: 'User Name',
      onPhone: 'lead',
      cell: (user) => <UserName user={user} own={user._id === ownId} />,
    },
    { header: 'Email', cell: (user) => <span className={styles.email}>{user.email.toLowerCase()}</span> },
    roleColumn('isAdmin'),
    roleColumn('isSuperAdmin'),
    actionsColumn((user) => (
      <UserActions
        user={user}
        roles={drafts[user._id] ?? user}
        locked={user._id === ownId}
        onUpdated={() => setDraft(user, undefined)}
      >
        {deletion.button({ id: user._id, name: user.username, locked: user._id === ownId })}
      </UserActions>
    )),
  ];

  return (
    <>
      <TablePage
        noun="Users"
        searchPlaceholder="Search Users"
        list={users}
        columns={columns}
        empty={{ icon: UsersRound, title: 'No Users Found', text: 'People show here once they register.' }}
      />
      {deletion.dialog}
    </>
  );
}

import type { Roles } from '@haat/shared-contracts/api/access';
import { shortId } from '@haat/shared-contracts/api/ids';
import type { StaleChange } from '@haat/shared-contracts/api/stale';
import { callApi, staleChangesOf } from '@haat/shared-contracts/browser/http';
import { useSession } from '@haat/shared-contracts/browser/session';
import { listUsers } from '@haat/shared-contracts/users/calls';
import type { ManagedUser } from '@haat/shared-contracts/users/user';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { Avatar } from '@haat/shared-ui/pictures/avatar';
import { WhatChanged } from '@haat/shared-ui/states/what-changed';
import { UsersRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BlockedMobiles } from '../orders/blocked-mobiles';
import { actionsColumn, SERIAL_COLUMN } from '../tables/row-parts';
import { TablePage } from '../tables/table-page';
import { useRowDeletion } from '../tables/use-row-deletion';
import { useSearchedList } from '../tables/use-searched-list';
import { useDeleteUser, userToDelete } from './delete-user';
import { ROLE_LABELS, RoleSwitch, type RoleFlag } from './role-switch';
import { STAFF_ROLE_TEXTS } from './staff-roles';
import { StaysAdminNote } from './stays-admin-note';
import { rolesOf, sameRoles, type RolesEdit } from './update-roles';
import { UserActions } from './user-actions';
import styles from './users.module.css';

interface RowEdit extends RolesEdit {
  basedOn: Roles;
}

function UserName({ user, own }: { user: ManagedUser; own: boolean }): ReactNode {
  return (
    <span className={styles.name}>
      <span className="d-lg-none">
        <Avatar user={user} size={40} />
      </span>
      {user.username}
      {own && <span className={styles.tag}>You</span>}
      {user.staffRole && <span className={styles.tag}>{STAFF_ROLE_TEXTS[user.staffRole].name}</span>}
      {user.twoStep && <span className={styles.tag}>Two-step</span>}
      {user.blocked && <span className={styles.blocked}>Blocked</span>}
    </span>
  );
}

export default function ManageUsersPage(): ReactNode {
  const ownId = useSession().user?._id;
  const users = useSearchedList({
    topic: 'users',
    getPage: (query, signal) => callApi(listUsers, { query, signal }),
  });
  const deleteUser = useDeleteUser();
  const deletion = useRowDeletion('User', deleteUser);
  // Switches that have been moved and not yet saved, by user id.
  const [edits, setEdits] = useState<Partial<Record<string, RowEdit>>>({});
  const [refused, setRefused] = useState<{ name: string; changes?: StaleChange[] }>();
  const editOf = (user: ManagedUser): RowEdit =>
    edits[user._id] ?? { roles: rolesOf(user), basedOn: rolesOf(user) };

  function moveSwitch(user: ManagedUser, roles: Roles): void {
    const { basedOn } = editOf(user);
    setEdits((all) => ({ ...all, [user._id]: sameRoles(roles, basedOn) ? undefined : { roles, basedOn } }));
  }

  function finishEdit(user: ManagedUser, changes?: StaleChange[]): void {
    setEdits((all) => ({ ...all, [user._id]: undefined }));
    setRefused({ name: user.username, changes });
  }

  const roleColumn = (flag: RoleFlag): Column<ManagedUser> => ({
    header: ROLE_LABELS[flag],
    cell: (user) => (
      <RoleSwitch
        flag={flag}
        roles={editOf(user).roles}
        disabled={user._id === ownId}
        onChange={(roles) => moveSwitch(user, roles)}
      >
        <span className="visually-hidden">{`${ROLE_LABELS[flag]}: ${user.username}`}</span>
      </RoleSwitch>
    ),
  });

  const columns: Column<ManagedUser>[] = [
    SERIAL_COLUMN,
    { header: 'User ID', cell: (user) => <strong>{shortId(user._id)}</strong> },
    { header: 'Image', onPhone: 'hidden', cell: (user) => <Avatar user={user} size={40} /> },
    {
      header: 'User Name',
      onPhone: 'lead',
      cell: (user) => (
        <>
          <UserName user={user} own={user._id === ownId} />
          <StaysAdminNote roles={editOf(user).roles} />
        </>
      ),
    },
    { header: 'Email', cell: (user) => <span className={styles.email}>{user.email.toLowerCase()}</span> },
    roleColumn('isAdmin'),
    roleColumn('isSuperAdmin'),
    actionsColumn((user) => (
      <UserActions
        user={user}
        edit={editOf(user)}
        locked={user._id === ownId}
        onFinished={(changes) => finishEdit(user, changes)}
      >
        {deletion.button({ ...userToDelete(user), locked: user._id === ownId })}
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
        filters={
          <>
            <WhatChanged changes={refused?.changes}>
              The row of {refused?.name} now shows the saved roles.
            </WhatChanged>
            <WhatChanged changes={staleChangesOf(deleteUser.error)}>
              {deleteUser.variables?.name} was not deleted.
            </WhatChanged>
            <BlockedMobiles />
          </>
        }
        empty={{ icon: UsersRound, title: 'No Users Found', text: 'People show here once they register.' }}
      />
      {deletion.dialog}
    </>
  );
}

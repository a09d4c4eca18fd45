import { useNavigate } from '@haat/shared-contracts/browser/router';
import type { Roles, User } from '@haat/shared-contracts/entities';
import { editUserPath } from '@haat/shared-contracts/paths';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Pencil, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { RowButton } from '../tables/row-parts';
import { useUpdateRoles } from './update-roles';
import styles from './users.module.css';

interface UserActionsProps {
  user: User;
  /** As the row's switches show them. */
  roles: Roles;
  locked: boolean;
  onUpdated: () => void;
  /** Further buttons. */
  children: ReactNode;
}

export function UserActions({ user, roles, locked, onUpdated, children }: UserActionsProps): ReactNode {
  const update = useUpdateRoles(user._id);
  const navigate = useNavigate();
  const unsaved = roles.isAdmin !== user.isAdmin || roles.isSuperAdmin !== user.isSuperAdmin;
  return (
    <>
      <RowButton
        icon={Save}
        label={`Update ${user.username}`}
        tooltip="Update"
        className={unsaved ? styles.unsaved : undefined}
        disabled={locked}
        busy={update.isPending}
        onClick={() => update.mutate(roles, { onSuccess: onUpdated })}
      />
      <IconButton
        icon={Pencil}
        label={`Edit ${user.username}`}
        tooltip="Edit"
        onClick={() => void navigate(editUserPath(user._id))}
      />
      {children}
    </>
  );
}

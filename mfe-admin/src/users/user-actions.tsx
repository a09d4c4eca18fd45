import type { StaleChange } from '@haat/shared-contracts/api/stale';
import { staleChangesOf } from '@haat/shared-contracts/browser/http';
import { useNavigate } from '@haat/shared-contracts/browser/router';
import { editUserPath } from '@haat/shared-contracts/paths';
import type { User } from '@haat/shared-contracts/users/user';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Pencil, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { RowButton } from '../tables/row-parts';
import { sameRoles, useUpdateRoles, type RolesEdit } from './update-roles';
import styles from './users.module.css';

interface UserActionsProps {
  user: User;
  /** As the row's switches show them. */
  edit: RolesEdit;
  locked: boolean;
  /** The edit is over: it was saved, or refused because of these changes. */
  onFinished: (changes?: StaleChange[]) => void;
  /** Further buttons. */
  children: ReactNode;
}

export function UserActions({ user, edit, locked, onFinished, children }: UserActionsProps): ReactNode {
  const update = useUpdateRoles(user._id);
  const navigate = useNavigate();
  const unsaved = !sameRoles(edit.roles, user);

  function onError(error: Error): void {
    const changes = staleChangesOf(error);
    if (changes) onFinished(changes);
  }

  return (
    <>
      <RowButton
        icon={Save}
        label={`Update ${user.username}`}
        tooltip="Update"
        className={unsaved ? styles.unsaved : undefined}
        disabled={locked}
        busy={update.isPending}
        onClick={() => update.mutate(edit, { onSuccess: () => onFinished(), onError })}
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

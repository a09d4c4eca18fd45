import { Link, useNavigate } from '@haat/shared-contracts/browser/router';
import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS } from '@haat/shared-contracts/paths';
import { rolesSchema } from '@haat/shared-contracts/users/inputs';
import type { User } from '@haat/shared-contracts/users/user';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import type { ReactNode } from 'react';
import { ROLE_LABELS, RoleSwitch, type RoleFlag } from './role-switch';
import { StaysAdminNote } from './stays-admin-note';
import { rolesOf, useUpdateRoles } from './update-roles';
import styles from './users.module.css';

const POWERS: [RoleFlag, string][] = [
  ['isAdmin', 'Uploads products and adds categories.'],
  ['isSuperAdmin', 'Is an admin, and also manages products, orders and users.'],
];

export function RolesForm({ user }: { user: User }): ReactNode {
  const locked = useSession().user?._id === user._id;
  const update = useUpdateRoles(user._id);
  const navigate = useNavigate();

  return (
    <Form
      schema={rolesSchema}
      initialValues={rolesOf(user)}
      basedOn={rolesOf(user)}
      onSubmit={({ isAdmin = false, isSuperAdmin = false }, _helpers, basedOn) =>
        update.mutateAsync(
          { roles: { isAdmin, isSuperAdmin }, basedOn },
          { onSuccess: (reply) => reply && void navigate(PATHS.manageUsers) },
        )
      }
      className="d-grid gap-3"
    >
      {({ values, setValues, resetForm }) => (
        <>
          {POWERS.map(([flag, powers]) => (
            <RoleSwitch
              key={flag}
              flag={flag}
              roles={values}
              disabled={locked}
              onChange={(roles) => void setValues(roles)}
            >
              <span>
                {ROLE_LABELS[flag]} <span className={styles.powers}>{powers}</span>
              </span>
            </RoleSwitch>
          ))}
          <StaysAdminNote roles={values} />
          {locked ? (
            <p className="text-body-secondary mb-0">Only another super admin can change your roles.</p>
          ) : (
            <div className="d-flex gap-2 mt-2">
              <SubmitButton>Update User</SubmitButton>
              <Link to={PATHS.manageUsers} className="btn btn-outline-secondary" onClick={() => resetForm()}>
                Cancel
              </Link>
            </div>
          )}
        </>
      )}
    </Form>
  );
}

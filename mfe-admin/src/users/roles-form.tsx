import { STAFF_ROLES } from '@haat/shared-contracts/api/access';
import { Link, useNavigate } from '@haat/shared-contracts/browser/router';
import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS } from '@haat/shared-contracts/paths';
import { rolesSchema } from '@haat/shared-contracts/users/inputs';
import type { User } from '@haat/shared-contracts/users/user';
import { Field } from '@haat/shared-ui/forms/field';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import type { ReactNode } from 'react';
import FormSelect from 'react-bootstrap/FormSelect';
import { string } from 'yup';
import { ROLE_LABELS, RoleSwitch, type RoleFlag } from './role-switch';
import { STAFF_ROLE_TEXTS } from './staff-roles';
import { StaysAdminNote } from './stays-admin-note';
import { rolesOf, useUpdateRoles } from './update-roles';
import styles from './users.module.css';

const POWERS: [RoleFlag, string][] = [
  ['isAdmin', 'Uploads products and adds categories.'],
  ['isSuperAdmin', 'Is an admin, and also manages products, orders and users.'],
];

/** The list's first option is blank, for no staff role. */
const formSchema = rolesSchema.shape({ staffRole: string() });

function StaffRoleField({ chosen }: { chosen: string }): ReactNode {
  const role = STAFF_ROLES.find((each) => each === chosen);
  const hint = role
    ? STAFF_ROLE_TEXTS[role].description
    : 'For someone who does one job, and should see no more.';
  return (
    <Field name="staffRole" label="Staff Role" hint={hint}>
      {(control) => (
        <FormSelect {...control}>
          <option value="">None</option>
          {STAFF_ROLES.map((each) => (
            <option key={each} value={each}>
              {STAFF_ROLE_TEXTS[each].name}
            </option>
          ))}
        </FormSelect>
      )}
    </Field>
  );
}

export function RolesForm({ user }: { user: User }): ReactNode {
  const locked = useSession().user?._id === user._id;
  const update = useUpdateRoles(user._id);
  const navigate = useNavigate();

  return (
    <Form
      schema={formSchema}
      initialValues={{ ...rolesOf(user), staffRole: user.staffRole ?? '' }}
      basedOn={{ ...rolesOf(user), staffRole: user.staffRole }}
      onSubmit={({ isAdmin = false, isSuperAdmin = false, staffRole }, _helpers, basedOn) => {
        const chosen = STAFF_ROLES.find((role) => role === staffRole && !isSuperAdmin);
        return update.mutateAsync(
          {
            roles: { isAdmin, isSuperAdmin },
            staffRole: chosen ?? (user.staffRole ? null : undefined),
            basedOn,
          },
          { onSuccess: (reply) => reply && void navigate(PATHS.manageUsers) },
        );
      }}
      className="d-grid gap-3"
    >
      {({ values, setValues, resetForm }) => (
        <>
          {POWERS.map(([flag, description]) => (
            <RoleSwitch
              key={flag}
              flag={flag}
              roles={rolesOf(values)}
              disabled={locked}
              onChange={(roles) => void setValues({ ...values, ...roles })}
            >
              <span>
                {ROLE_LABELS[flag]} <span className={styles.description}>{description}</span>
              </span>
            </RoleSwitch>
          ))}
          <StaysAdminNote roles={rolesOf(values)} />
          {!values.isSuperAdmin && <StaffRoleField chosen={values.staffRole} />}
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

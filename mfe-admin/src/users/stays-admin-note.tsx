import type { Roles } from '@haat/shared-contracts/api/access';
import type { ReactNode } from 'react';
import styles from './users.module.css';

/** Says what Update will do while the switches show a super admin who is no admin. */
export function StaysAdminNote({ roles }: { roles: Roles }): ReactNode {
  if (roles.isAdmin || !roles.isSuperAdmin) return null;
  return (
    <p role="alert" className={`alert alert-warning ${styles.staysAdmin}`}>
      A super admin is always an admin, so Is Admin will stay on. Turn off Is Super Admin too.
    </p>
  );
}

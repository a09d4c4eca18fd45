import type { Roles } from '@haat/shared-contracts/api/access';
import type { ReactNode } from 'react';
import styles from './users.module.css';

export type RoleFlag = 'isAdmin' | 'isSuperAdmin';

export const ROLE_LABELS: Record<RoleFlag, string> = {
  isAdmin: 'Is Admin',
  isSuperAdmin: 'Is Super Admin',
};

interface RoleSwitchProps {
  flag: RoleFlag;
  roles: Roles;
  onChange: (roles: Roles) => void;
  disabled: boolean;
  /** Its label. */
  children: ReactNode;
}

/** Turning Is Super Admin on turns Is Admin on too. No other move touches the other switch. */
export function RoleSwitch({ flag, roles, onChange, disabled, children }: RoleSwitchProps): ReactNode {
  function turn(on: boolean): void {
    const { isAdmin, isSuperAdmin } = roles;
    onChange(
      flag === 'isAdmin' ? { isAdmin: on, isSuperAdmin } : { isAdmin: isAdmin || on, isSuperAdmin: on },
    );
  }

  return (
    <label className={`form-switch ${styles.switch}`}>
      <input
        type="checkbox"
        role="switch"
        className="form-check-input"
        checked={roles[flag]}
        disabled={disabled}
        onChange={(event) => turn(event.target.checked)}
      />
      {children}
    </label>
  );
}

import { mayEnter } from '@haat/shared-contracts/api/access';
import { PATHS } from '@haat/shared-contracts/paths';
import type { User } from '@haat/shared-contracts/users/user';
import { Avatar } from '@haat/shared-ui/pictures/avatar';
import { ChevronDown, House, LogOut, ShieldCheck } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import Collapse from 'react-bootstrap/Collapse';
import { NavLink } from 'react-router-dom';
import styles from './drawers.module.css';
import { isForAdmins, type MenuLink } from './menu';
import { MenuIcon } from './menu-icon';

interface ProfileMenuProps {
  user: User;
  menu: MenuLink[];
  onChosen: () => void;
}

function roleName({ isAdmin, isSuperAdmin, staffRole }: User): string | undefined {
  if (isAdmin) return isSuperAdmin ? 'Super Admin' : 'Admin';
  return staffRole && { packer: 'Packer', accountant: 'Accountant' }[staffRole];
}

export function ProfileMenu({ user, menu, onChosen }: ProfileMenuProps): ReactNode {
  const [expanded, setExpanded] = useState(true);
  const groupId = useId();
  const role = roleName(user);
  const allowed = menu.filter(({ access, staff }) => mayEnter(access, user, staff));

  function link({ path, label, icon }: MenuLink): ReactNode {
    return (
      <NavLink key={path} to={path} end onClick={onChosen}>
        <MenuIcon icon={icon} size={20} />
        {label}
      </NavLink>
    );
  }

  return (
    <>
      <div className={styles.person} data-role={role}>
        <span className={styles.frame}>
          <Avatar user={user} size={56} />
        </span>
        <div>
          <strong>{user.username}</strong>
          <small>{user.email}</small>
          {role && <span className={styles.role}>{role}</span>}
        </div>
      </div>
      <nav aria-label="Account" className={styles.links}>
        <NavLink to={PATHS.landing} end onClick={onChosen}>
          <House size={20} />
          Home
        </NavLink>
        {allowed.filter((entry) => !isForAdmins(entry.access)).map(link)}
        {role && (
          <>
            <button
              type="button"
              aria-expanded={expanded}
              aria-controls={groupId}
              onClick={() => setExpanded(!expanded)}
            >
              <ShieldCheck size={20} />
              {role} Actions
              <ChevronDown size={18} className={styles.chevron} />
            </button>
            <Collapse in={expanded}>
              <div id={groupId} className={styles.group}>
                {allowed.filter((entry) => isForAdmins(entry.access)).map(link)}
              </div>
            </Collapse>
          </>
        )}
      </nav>
    </>
  );
}

export function LogoutButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <div className={`${styles.links} ${styles.logout}`}>
      <button type="button" onClick={onClick}>
        <LogOut size={20} />
        Logout
      </button>
    </div>
  );
}

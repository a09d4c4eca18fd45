import { mayEnter } from '@haat/shared-contracts/api/access';
import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS } from '@haat/shared-contracts/paths';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { NavLink, useNavigate } from 'react-router-dom';
import { isForAdmins, type MenuLink } from '../drawers/menu';
import { MenuIcon } from '../drawers/menu-icon';
import styles from './admin-nav.module.css';

function FindBox(): ReactNode {
  const [text, setText] = useState('');
  const navigate = useNavigate();

  function find(event: SyntheticEvent): void {
    event.preventDefault();
    void navigate(`${PATHS.find}?${String(new URLSearchParams({ q: text.trim() }))}`);
    setText('');
  }

  return (
    <form role="search" aria-label="Admin" onSubmit={find}>
      <input
        type="search"
        className="form-control"
        aria-label="Find orders, products and buyers"
        placeholder="Find anything"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </form>
  );
}

/** Every bundle's admin pages, beside the page on a wide screen. A narrow one has them in the profile drawer. */
export default function AdminNav({ menu }: { menu: MenuLink[] }): ReactNode {
  const { user } = useSession();
  const links = menu.filter(({ access, staff }) => isForAdmins(access) && mayEnter(access, user, staff));
  return (
    <div className={styles.anchor}>
      <nav aria-label="Admin" className={styles.nav}>
        {links.map(({ path, label, icon }) =>
          path === PATHS.find ? (
            <FindBox key={path} />
          ) : (
            <NavLink key={path} to={path}>
              <MenuIcon icon={icon} size={18} />
              {label}
            </NavLink>
          ),
        )}
      </nav>
    </div>
  );
}

import { hasRole } from '@haat/shared-contracts/api/access';
import { useSession } from '@haat/shared-contracts/browser/session';
import { readPageData } from '@haat/shared-contracts/host/page';
import { PATHS } from '@haat/shared-contracts/paths';
import { Avatar } from '@haat/shared-ui/pictures/avatar';
import { Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router-dom';
import type { MenuLink } from '../drawers/menu';
import { useDrawers } from '../drawers/use-drawers';
import { useWelcome } from '../landing/use-welcome';
import { ShopSearch } from '../search/shop-search';
import { BagLink } from './bag-link';
import { Brand } from './brand';
import { CartLink } from './cart-link';
import { CategoryLinks } from './category-links';
import { GuestActions } from './guest-actions';
import styles from './header.module.css';

interface HeaderProps {
  menu: MenuLink[];
  /** The page is one of the admin's. */
  inAdmin: boolean;
  isEntryPage: boolean;
}

/** The top bar of a logged-in person, and the plainer header of a guest. */
export function Header({ menu, inAdmin, isEntryPage }: HeaderProps): ReactNode {
  const { user } = useSession();
  const { drawers, opener } = useDrawers(menu, user);
  const onResults = useMatch(PATHS.search) !== null;
  const welcomes = useWelcome();
  if (!user && (isEntryPage || welcomes)) return null;
  return (
    <header className={styles.header} data-over-welcome={welcomes} data-keep-clear>
      <div className={styles.bar}>
        <button
          {...opener('categories')}
          className={`${styles.action} ${styles.burger}`}
          aria-label="Categories menu"
          data-replay="categories-menu"
        >
          <Menu size={22} />
        </button>
        <Link to={PATHS.landing} className={styles.home} data-on-results={onResults}>
          <Brand />
        </Link>
        <CategoryLinks className={styles.categories} />
        <ShopSearch />
        <div className={styles.actions}>
          {inAdmin && (
            <span className={styles.section} data-shown={hasRole(user)}>
              Admin
            </span>
          )}
          {/* The cart's service, which counts its items, does not run there. */}
          {!readPageData().safeMode && <CartLink />}
          {user ? (
            <>
              <BagLink />
              <button
                {...opener('profile')}
                className={styles.action}
                aria-label="Account menu"
                aria-current={(inAdmin && hasRole(user)) || undefined}
              >
                <Avatar user={user} size={34} />
              </button>
            </>
          ) : (
            <GuestActions />
          )}
        </div>
      </div>
      {drawers}
    </header>
  );
}

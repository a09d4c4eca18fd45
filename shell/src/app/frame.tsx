import { hasRole, type Access } from '@haat/shared-contracts/api/access';
import { useSession } from '@haat/shared-contracts/browser/session';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { useRef, type MouseEvent, type ReactNode } from 'react';
import { isForAdmins, type MenuLink } from '../drawers/menu';
import { Header } from '../header/header';
import { useWelcome } from '../landing/use-welcome';
import { Welcome } from '../landing/welcome';
import { lazyModule, useLazyModule } from '../loading/lazy-module';
import { useFocusOnArrival } from '../navigation/use-focus-on-arrival';
import styles from './app.module.css';
import { Footer } from './footer';
import { SetupOffer } from './setup-offer';

interface FrameProps {
  menu: MenuLink[];
  /** The current page's. */
  access: Access | undefined;
  /** The page is one of the login forms. */
  isEntryPage: boolean;
  children: ReactNode;
}

const adminNav = lazyModule(() => import(/* webpackChunkName: "admin-nav" */ './admin-nav'));

/** The header and footer around every page. The server renders it too, so it touches the DOM only in effects and handlers. */
export function Frame({ menu, access, isEntryPage, children }: FrameProps): ReactNode {
  const main = useRef<HTMLElement>(null);
  const { announcement } = shopFacts().store.look;
  const welcomes = useWelcome();
  // Known before the session is, so that nothing moves when that arrives.
  const inAdmin = isForAdmins(access);
  const nav = useLazyModule(adminNav, hasRole(useSession().user) && inAdmin);
  useFocusOnArrival(main);

  /** Following the link itself would add an entry to the history. */
  function skipToMain(event: MouseEvent): void {
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <div className={styles.app} data-admin={inAdmin}>
      <a href="#main" className={styles.skip} onClick={skipToMain}>
        Skip to content
      </a>
      {shopFacts().demo && (
        <aside className={styles.banner} aria-label="Demo shop">
          This is a demo shop. Nothing is charged or shipped.
        </aside>
      )}
      {announcement && (
        <aside className={styles.announcement} aria-label="Announcement">
          {announcement}
        </aside>
      )}
      <Header menu={menu} inAdmin={inAdmin} isEntryPage={isEntryPage} />
      {inAdmin && nav.status === 'ready' && <nav.value menu={menu} />}
      <main id="main" ref={main} tabIndex={-1} className={styles.main} data-entry-page={isEntryPage}>
        {welcomes && <Welcome />}
        <SetupOffer />
        {children}
      </main>
      {!isEntryPage && !inAdmin && <Footer />}
    </div>
  );
}

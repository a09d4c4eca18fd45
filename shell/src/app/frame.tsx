import type { Access } from '@haat/shared-contracts/api/access';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { useRef, type MouseEvent, type ReactNode } from 'react';
import type { MenuLink } from '../drawers/menu';
import { Header } from '../header/header';
import { useFocusOnArrival } from '../navigation/use-focus-on-arrival';
import styles from './app.module.css';
import { Footer } from './footer';

interface FrameProps {
  menu: MenuLink[];
  /** The current page's. */
  access: Access | undefined;
  /** The page is the landing page or one of the login forms. */
  isEntryPage: boolean;
  children: ReactNode;
}

/** The header and footer around every page. The server renders it too, so it touches the DOM only in effects and handlers. */
export function Frame({ menu, access, isEntryPage, children }: FrameProps): ReactNode {
  const main = useRef<HTMLElement>(null);
  useFocusOnArrival(main);

  /** Following the link itself would add an entry to the history. */
  function skipToMain(event: MouseEvent): void {
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <div className={styles.app}>
      <a href="#main" className={styles.skip} onClick={skipToMain}>
        Skip to content
      </a>
      {shopFacts().demo && (
        <aside className={styles.banner} aria-label="Demo shop">
          This is a demo shop. Nothing is charged or shipped.
        </aside>
      )}
      <Header menu={menu} access={access} hiddenFromVisitors={isEntryPage} />
      <main id="main" ref={main} tabIndex={-1} className={styles.main} data-entry-page={isEntryPage}>
        {children}
      </main>
      {!isEntryPage && <Footer />}
    </div>
  );
}

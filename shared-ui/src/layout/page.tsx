import { Link } from '@haat/shared-contracts/browser/router';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './page.module.css';
import { usePageTitle } from './use-page-title';

interface PageProps {
  /** The page's one `h1`, and its title in the browser. */
  title: string;
  description?: ReactNode;
  back?: { to: string; label: string };
  /** Sits opposite the heading: a count, a search box, a button. */
  aside?: ReactNode;
  width?: 'narrow' | 'medium' | 'full';
  children: ReactNode;
}

export function Page({ title, description, back, aside, width = 'full', children }: PageProps): ReactNode {
  usePageTitle(title);
  return (
    <PageFrame width={width}>
      <div className={styles.head}>
        <div className={styles.heading}>
          {back && <BackLink {...back} />}
          <div>
            <h1>{title}</h1>
            {description && <p>{description}</p>}
          </div>
        </div>
        {aside}
      </div>
      {children}
    </PageFrame>
  );
}

/** The margins alone, for a page that places its own `h1` and calls `usePageTitle`. */
export function PageFrame({ width = 'full', children }: Pick<PageProps, 'width' | 'children'>): ReactNode {
  return (
    <div className={styles.page} data-width={width}>
      {children}
    </div>
  );
}

function BackLink({ to, label }: { to: string; label: string }): ReactNode {
  return (
    <Link to={to} className={styles.back} aria-label={label}>
      <ArrowLeft size={22} />
    </Link>
  );
}

import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Brand } from '../header/brand';
import { Awning } from './awning';
import styles from './landing.module.css';
import { ShopWindow } from './shop-window';
import { useSplash } from './splash-state';

export default function LandingPage(): ReactNode {
  const { status, user } = useSession();
  const { phase } = useSplash();
  usePageTitle('Fashion, electronics and household goods');
  return (
    <div className={styles.landing}>
      <Awning />
      <div className={styles.hero} data-revealed={phase === 'complete' || phase === 'gone'}>
        <div className={styles.welcome}>
          <h1>
            <Brand />
          </h1>
          <p>Fashion, electronics and things for the home. Delivered free, and paid for at your door.</p>
          <div className={styles.actions}>
            {status !== 'unknown' && (
              <Link to={user ? SHOP_PATH : PATHS.login} className="btn btn-primary">
                {user ? 'Explore' : 'Login'}
              </Link>
            )}
            {status !== 'unknown' && !user && (
              <Link to={SHOP_PATH} className="btn btn-link">
                Browse as guest
              </Link>
            )}
          </div>
        </div>
        <ShopWindow />
      </div>
    </div>
  );
}

import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Brand } from '../header/brand';
import { Awning } from './awning';
import { useSplash } from './splash-state';
import styles from './welcome.module.css';

export function Welcome(): ReactNode {
  const { status, user } = useSession();
  const { phase } = useSplash();
  return (
    <div className={styles.welcome}>
      <Awning />
      <div className={styles.words} data-revealed={phase === 'complete' || phase === 'gone'}>
        <h1>
          <Brand />
        </h1>
        <div className={styles.actions}>
          {user && (
            <Link to={SHOP_PATH} className="btn btn-outline-primary">
              Explore
            </Link>
          )}
          {status === 'visitor' && (
            <>
              <Link to={PATHS.login} className="btn btn-outline-primary">
                Login
              </Link>
              <Link to={SHOP_PATH} className="btn btn-link">
                Browse as guest
              </Link>
            </>
          )}
        </div>
      </div>
    </div>
  );
}

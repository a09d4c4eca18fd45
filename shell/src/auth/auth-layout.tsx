import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS, returnPathOf, SHOP_PATH } from '@haat/shared-contracts/paths';
import { Loading } from '@haat/shared-ui/states/loading';
import { Banknote, Heart, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { Brand } from '../header/brand';
import { Awning } from '../landing/awning';
import styles from './auth-layout.module.css';

interface AuthLayoutProps {
  title: string;
  subtitle?: string;
  banner: { title: string; text: string };
  /** The page is shown to someone who is logged in, too. */
  alsoLoggedIn?: boolean;
  children: ReactNode;
}

/** The frame of the login and register forms. It redirects a user who is logged in. */
export function AuthLayout({ title, subtitle, banner, alsoLoggedIn, children }: AuthLayoutProps): ReactNode {
  const { status } = useSession();
  const state: unknown = useLocation().state;
  if (status === 'unknown') return <Loading />;
  const loggedIn = status === 'authenticated';
  if (loggedIn && !alsoLoggedIn) return <Navigate to={returnPathOf(state) ?? SHOP_PATH} replace />;
  return (
    <div className={styles.layout}>
      <div className={styles.form}>
        {!loggedIn && (
          <Link to={PATHS.landing} className={styles.home}>
            <Brand />
          </Link>
        )}
        <div className="mb-4">
          <h1 className="mb-1">{title}</h1>
          {subtitle && <p className="text-body-secondary mb-0">{subtitle}</p>}
        </div>
        {children}
        <Link to={SHOP_PATH} className={styles.guest}>
          {loggedIn ? 'Back to the shop' : 'Browse as guest'}
        </Link>
      </div>
      <div className={styles.banner}>
        <div className={styles.awning}>
          <Awning />
        </div>
        <h2>{banner.title}</h2>
        <p>{banner.text}</p>
        <ul>
          <li>
            <Banknote size={20} /> Pay in cash, at your door
          </li>
          <li>
            <Truck size={20} /> {shopFacts().store.deliveryPromise?.title ?? 'No delivery fee, on any order'}
          </li>
          <li>
            <Heart size={20} /> Your cart and wishlist, on every device
          </li>
        </ul>
      </div>
    </div>
  );
}

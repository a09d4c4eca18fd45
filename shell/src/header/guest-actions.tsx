import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS, type ReturnState } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import type { ReactNode } from 'react';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { useSessionRetry } from '../session/use-session-retry';
import styles from './header.module.css';

/** A guest who logs in while browsing returns to the same goods. From other pages, a login goes to Fashion. */
const BROWSING_PATHS = [PATHS.listing, PATHS.search, PATHS.product];

/** Shown in place of the orders link and the avatar until a user is logged in. */
export function GuestActions(): ReactNode {
  const { status } = useSession();
  const { retry, retrying } = useSessionRetry();
  const { pathname, search } = useLocation();
  const isBrowsing = BROWSING_PATHS.some((path) => matchPath(path, pathname));
  const state: ReturnState = isBrowsing ? { returnTo: pathname + search } : {};
  return (
    <div className={styles.guest}>
      {status === 'visitor' && (
        <Link to={PATHS.login} state={state} className="btn btn-outline-primary btn-sm w-100">
          Login
        </Link>
      )}
      {status === 'unreachable' && (
        <BusyButton
          variant="outline-secondary"
          className="btn-sm w-100"
          aria-label="Retry loading your account"
          busy={retrying}
          onClick={retry}
        >
          {!retrying && 'Retry'}
        </BusyButton>
      )}
    </div>
  );
}

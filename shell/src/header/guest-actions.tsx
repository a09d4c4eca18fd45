import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSessionRetry } from '../session/use-session-retry';
import styles from './header.module.css';

/** What stands in place of the bag and the avatar while nobody is known to be logged in. */
export function GuestActions(): ReactNode {
  const { status } = useSession();
  const { retry, retrying } = useSessionRetry();
  return (
    <div className={styles.guest}>
      {status === 'visitor' && (
        <Link to={PATHS.login} className="btn btn-primary btn-sm w-100">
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

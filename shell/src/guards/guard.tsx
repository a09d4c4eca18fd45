import { mayEnter, type AccessRule } from '@haat/shared-contracts/api/access';
import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS, SHOP_PATH, type ReturnState } from '@haat/shared-contracts/paths';
import { Loading } from '@haat/shared-ui/states/loading';
import type { ReactNode } from 'react';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { NotAllowed } from './not-allowed';
import { Unreachable } from './unreachable';

interface GuardProps extends AccessRule {
  /** The landing page or a login form. These have no header with Retry, so the guard shows a failed session load. */
  isEntryPage: boolean;
  children: ReactNode;
}

/** Renders its children only for those who may enter, so nobody else even downloads the page. */
export function Guard({ access, staff, isEntryPage, children }: GuardProps): ReactNode {
  const session = useSession();
  const { pathname, search } = useLocation();
  if (isEntryPage && session.status === 'unreachable') {
    return (
      <Unreachable>
        <Link to={SHOP_PATH} className="btn btn-link">
          Browse as guest
        </Link>
      </Unreachable>
    );
  }
  if (mayEnter(access, session.user, staff)) return children;
  switch (session.status) {
    case 'unknown':
      return <Loading />;
    case 'unreachable':
      return <Unreachable />;
    case 'visitor':
      return (
        <Navigate to={PATHS.login} replace state={{ returnTo: pathname + search } satisfies ReturnState} />
      );
    case 'authenticated':
      return <NotAllowed role={access === 'admin' ? 'Admin' : 'Super Admin'} />;
  }
}

import { mayEnter, type Access } from '@haat/shared-contracts/access';
import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS, type ReturnState } from '@haat/shared-contracts/paths';
import { Loading } from '@haat/shared-ui/states/loading';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { NotAllowed } from './not-allowed';
import { Unreachable } from './unreachable';

/** Renders its children only for those who may enter, so nobody else even downloads the page. */
export function Guard({ access, children }: { access: Access; children: ReactNode }): ReactNode {
  const session = useSession();
  const { pathname, search } = useLocation();
  if (mayEnter(access, session.user)) return children;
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

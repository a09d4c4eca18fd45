import { useSession } from '@haat/shared-contracts/browser/session';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';

/** Meets a super admin where a login ends, until the shop says who the seller is. */
export function SetupOffer(): ReactNode {
  const { user } = useSession();
  const { pathname } = useLocation();
  const { demo, store } = shopFacts();
  if (!user?.isSuperAdmin || demo || store.hasContact || ![SHOP_PATH, PATHS.landing].includes(pathname))
    return null;
  return (
    <div className="alert alert-primary d-flex align-items-center justify-content-between gap-3 m-3 py-2">
      Your shop is not set up yet.
      <Link to={PATHS.setup} className="btn btn-primary btn-sm text-nowrap">
        Open the Guide
      </Link>
    </div>
  );
}

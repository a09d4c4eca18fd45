import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { SHOP_PATH } from '@haat/shared-contracts/paths';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';

/** Stands at `/` while no remote offers a home page. The frame draws the welcome. */
export default function LandingPage(): ReactNode {
  usePageTitle('Home');
  return !shopFacts().store.look.welcome && <Navigate to={SHOP_PATH} replace />;
}

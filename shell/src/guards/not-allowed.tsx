import { SHOP_PATH } from '@haat/shared-contracts/paths';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function NotAllowed({ role }: { role: 'Admin' | 'Super Admin' }): ReactNode {
  usePageTitle(`${role} Page`);
  const text = (
    <>
      <strong className="d-block text-body mb-1">Only {role} Can Access</strong>
      <span>You are not authorized to access this.</span>
    </>
  );
  return (
    <EmptyState icon={LockKeyhole} tone="trouble" heading="h1" title={`${role} Page`} text={text}>
      <Link to={SHOP_PATH} className="btn btn-primary">
        Continue Shopping
      </Link>
    </EmptyState>
  );
}

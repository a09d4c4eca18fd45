import { Link } from '@haat/shared-contracts/browser/router';
import { SHOP_PATH } from '@haat/shared-contracts/paths';
import { Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePageMeta } from '../layout/page-meta';
import { usePageTitle } from '../layout/use-page-title';
import { EmptyState } from './empty-state';

/** A whole page. A remote shows it too, when its route names something that does not exist. */
export function NotFound({
  text = 'The link may be mistyped, or the page may have moved.',
}: {
  text?: string;
}): ReactNode {
  usePageTitle('Page Not Found');
  usePageMeta({ title: 'Page Not Found', notFound: true });
  return (
    <EmptyState icon={Signpost} heading="h1" title="PAGE NOT FOUND!" text={text}>
      <Link to={SHOP_PATH} className="btn btn-primary">
        Continue Shopping
      </Link>
    </EmptyState>
  );
}

import { Link } from '@haat/shared-contracts/browser/router';
import { useSession } from '@haat/shared-contracts/browser/session';
import type { ReactNode } from 'react';

interface ProductLinkProps {
  to: string;
  className?: string;
  children: ReactNode;
}

/** A link to one of the pages that manage products. An accountant cannot open those, and gets only its text. */
export function ProductLink(props: ProductLinkProps): ReactNode {
  return useSession().user?.isSuperAdmin ? <Link {...props} /> : <span>{props.children}</span>;
}

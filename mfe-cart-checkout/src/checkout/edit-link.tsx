import { Link } from '@haat/shared-contracts/browser/router';
import type { ReturnState } from '@haat/shared-contracts/paths';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './checkout.module.css';

export function EditLink({
  to,
  state,
  label,
}: {
  to: string;
  state?: ReturnState;
  label: string;
}): ReactNode {
  return (
    <Link to={to} state={state} className={styles.edit} aria-label={label}>
      <Pencil size={16} />
      Edit
    </Link>
  );
}

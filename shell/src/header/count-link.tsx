import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './header.module.css';

const MAX_SHOWN_COUNT = 99;

interface CountLinkProps {
  to: string;
  icon: LucideIcon;
  label: string;
  count: number;
  current: boolean;
  /** Its badge also shows what is on its way to the cart. */
  showsAdding?: boolean;
}

/** An icon with a badge. */
export function CountLink({ to, icon: Icon, label, count, current, showsAdding }: CountLinkProps): ReactNode {
  return (
    <Link
      to={to}
      className={styles.action}
      aria-label={label}
      aria-current={current || undefined}
      data-adding={showsAdding && 0}
    >
      <Icon size={22} strokeWidth={1.75} />
      {count > 0 && (
        <span className={styles.count}>{count > MAX_SHOWN_COUNT ? `${MAX_SHOWN_COUNT}+` : count}</span>
      )}
    </Link>
  );
}

import { formatRupees } from '@haat/shared-contracts/money';
import type { ReactNode } from 'react';

export function Price({ rupees, className = '' }: { rupees: number; className?: string }): ReactNode {
  return <span className={`text-nowrap ${className}`}>{formatRupees(rupees)}</span>;
}

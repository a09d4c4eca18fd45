import { toPaise, toRupees } from '@haat/shared-contracts/money';
import { Price } from '@haat/shared-ui/price';
import type { ReactNode } from 'react';
import type { CheckedLine } from '../cart/line-problems';

export function LineTotal({ line }: { line: CheckedLine }): ReactNode {
  const look = line.gone ? 'text-decoration-line-through text-body-secondary' : 'fw-bold';
  return <Price rupees={toRupees(toPaise(line.price) * line.count)} className={look} />;
}

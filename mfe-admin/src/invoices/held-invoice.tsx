import type { Order } from '@haat/shared-contracts/entities';
import type { ReactNode } from 'react';

export function HeldInvoice({ order }: { order: Order }): ReactNode {
  return null;
}

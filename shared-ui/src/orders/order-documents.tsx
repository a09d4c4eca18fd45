import type { Order } from '@haat/shared-contracts/entities';
import type { ReactNode } from 'react';

export function OrderDocuments({ order }: { order: Order }): ReactNode {
  return null;
}

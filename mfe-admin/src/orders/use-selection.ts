import type { Order } from '@haat/shared-contracts/entities';
import { ORDERS_AT_ONCE } from '@haat/shared-contracts/fulfilment';
import { useState } from 'react';

export interface Selection {
  /** In the list's order. */
  ids: string[];
  /** No more can be added. */
  full: boolean;
  set: (ids: string[]) => void;
}

/** It holds only orders that are listed, so nothing out of sight is changed. A new `view` starts with none. */
export function useSelection(orders: Order[], view: string): Selection {
  const [ticked, setTicked] = useState<{ view: string; ids: string[] }>({ view, ids: [] });
  if (ticked.view !== view) setTicked({ view, ids: [] });
  const ids = orders.map(({ _id }) => _id).filter((id) => ticked.ids.includes(id));
  return {
    ids,
    full: ids.length >= Math.min(orders.length, ORDERS_AT_ONCE),
    set: (next) => setTicked({ view, ids: next.slice(0, ORDERS_AT_ONCE) }),
  };
}

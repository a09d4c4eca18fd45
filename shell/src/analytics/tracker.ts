import type { ShopperActed } from '@haat/shared-contracts/events';

/** A shopper's step, with what the buyer pays for each piece and for all of them, in rupees. */
export interface Step extends Pick<ShopperActed, 'action' | 'orderId'> {
  value: number;
  items: { id: string; name: string; price: number; quantity: number }[];
}

export interface Tracker {
  setAllowed(allowed: boolean): void;
  page(): void;
  step(step: Step): void;
}

export function loadScript(src: string): void {
  document.head.append(Object.assign(document.createElement('script'), { src, async: true }));
}

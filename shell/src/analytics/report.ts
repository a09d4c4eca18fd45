import type { ShopperActed } from '@haat/shared-contracts/events';
import { priceWithTax, totalsOf } from '@haat/shared-contracts/money';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { bus } from '../bus';
import { googleTracker } from './google';
import { metaTracker } from './meta';
import type { Tracker } from './tracker';

/** Their scripts load once for a page, and cannot be unloaded. */
let trackers: Tracker[] | undefined;
let allowed = false;

/** An item's id is its variant's, as in the product feed. */
function reportStep({ action, items, orderId, grandTotal }: ShopperActed): void {
  if (!allowed) return;
  const step = {
    action,
    orderId,
    value: grandTotal ?? totalsOf(items).grandTotal,
    items: items.map((item) => ({
      id: item.variantId,
      name: item.title,
      price: priceWithTax(item),
      quantity: item.count,
    })),
  };
  for (const tracker of trackers ?? []) tracker.step(step);
}

function setAllowed(now: boolean): void {
  allowed = now;
  for (const tracker of trackers ?? []) tracker.setAllowed(now);
}

/** The bus repeats its latest fact to a new subscriber, so the product that is open at the yes is reported too. */
export function startReporting({ googleId, metaPixelId }: ShopSettings['analytics']): void {
  const isFirst = !trackers;
  trackers ??= [
    ...(googleId ? [googleTracker(googleId)] : []),
    ...(metaPixelId ? [metaTracker(metaPixelId)] : []),
  ];
  setAllowed(true);
  if (isFirst) bus.subscribe('shopper:acted', reportStep);
}

export function stopReporting(): void {
  setAllowed(false);
}

export function reportPage(): void {
  for (const tracker of trackers ?? []) tracker.page();
}

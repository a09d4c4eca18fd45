import { readSettings } from '../../platform/runtime/settings';
import { openShop, type Shop } from '../../platform/runtime/runtime';
import type { Terminal } from './terminal';

/** Opens the shop that the settings name, and closes it however the work ends. */
export async function withShop<Result>(
  terminal: Terminal,
  work: (shop: Shop) => Promise<Result>,
): Promise<Result> {
  const shop = await openShop(readSettings(terminal.env));
  try {
    return await work(shop);
  } finally {
    await shop.db.destroy();
  }
}

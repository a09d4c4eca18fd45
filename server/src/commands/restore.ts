import { describeTotals } from '../backup/progress';
import { verifyBackup } from '../backup/read-backup';
import { restoreBackup } from '../backup/restore-backup';
import { readSettings } from '../shop/settings';
import { openShopToRestore } from '../shop/shop';
import type { Terminal } from './terminal';

export async function restore(
  terminal: Terminal,
  file: string,
  { replace = false }: { replace?: boolean },
): Promise<void> {
  const settings = readSettings(terminal.env);
  await verifyBackup(file, terminal.warn);
  const shop = await openShopToRestore(settings);
  const totals = await restoreBackup(shop, file, replace, terminal.warn).finally(() => shop.db.destroy());
  terminal.print(`Restored ${describeTotals(totals)}. Everyone must log in again.`);
}

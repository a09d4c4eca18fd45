import { describeTotals } from '../backup/progress';
import { writeBackup } from '../backup/write-backup';
import { readSettings } from '../shop/settings';
import { openShopToRead } from '../shop/shop';
import type { Terminal } from './terminal';

export async function backup(terminal: Terminal, file: string): Promise<void> {
  const shop = await openShopToRead(readSettings(terminal.env));
  const outcome = await writeBackup(shop, file, terminal.warn).finally(() => shop.db.destroy());
  for (const key of outcome.missing) terminal.warn(`The shop has lost ${key}, so the backup lacks it too.`);
  terminal.print(`Backed up ${describeTotals(outcome)} to ${file}.`);
}

import { plural } from '@haat/shared-contracts/counted';
import { checkShop } from '../check/check-shop';
import { OperatorError } from '../shop/operator-error';
import { readSettings } from '../shop/settings';
import { openShopToRead } from '../shop/shop';
import type { Terminal } from './terminal';

export async function check(terminal: Terminal): Promise<void> {
  const shop = await openShopToRead(readSettings(terminal.env));
  const faults = await checkShop(shop, terminal.warn).finally(() => shop.db.destroy());
  if (faults.length === 0) return terminal.print('The shop is sound.');
  throw new OperatorError(
    [...faults, `The check found ${faults.length} ${plural(faults.length, 'fault')}.`].join('\n'),
  );
}

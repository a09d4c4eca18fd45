import { plural } from '@haat/shared-contracts/text/counted';
import { checkShop } from '../../ops/check/check-shop';
import { OperatorError } from '../../platform/runtime/operator-error';
import { readSettings } from '../../platform/runtime/settings';
import { openShopToRead } from '../../platform/runtime/runtime';
import type { Terminal } from './terminal';

export async function check(terminal: Terminal): Promise<void> {
  const shop = await openShopToRead(readSettings(terminal.env));
  const faults = await checkShop(shop, terminal.warn).finally(() => shop.db.destroy());
  if (faults.length === 0) return terminal.print('The shop is sound.');
  throw new OperatorError(
    [...faults, `The check found ${faults.length} ${plural(faults.length, 'fault')}.`].join('\n'),
  );
}

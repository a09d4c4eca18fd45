import { plural } from '@haat/shared-contracts/text/counted';
import { checkShop } from '../../ops/check/check-shop';
import { OperatorError } from '../../platform/errors/operator-error';
import { openRuntimeToRead } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import type { Terminal } from './terminal';

export async function check(terminal: Terminal): Promise<void> {
  const runtime = await openRuntimeToRead(readSettings(terminal.env));
  const faults = await checkShop(runtime, terminal.warn).finally(() => runtime.db.destroy());
  if (faults.length === 0) return terminal.print('The shop is sound.');
  throw new OperatorError(
    [...faults, `The check found ${faults.length} ${plural(faults.length, 'fault')}.`].join('\n'),
  );
}

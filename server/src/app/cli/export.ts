import { pipeline } from 'node:stream/promises';
import { exportProducts } from '../../catalog/export/export-products';
import { OperatorError } from '../../platform/errors/operator-error';
import { openRuntimeToRead } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import { exportOrders } from '../../sales/export/export-orders';
import type { Terminal } from './terminal';
import { withRuntime } from './with-runtime';

export async function exportCsv(terminal: Terminal, what: string): Promise<void> {
  if (what !== 'products' && what !== 'orders')
    throw new OperatorError(`Haat cannot export "${what}", so choose products or orders.`);
  // This refuses a mistyped folder, where `withRuntime` would create an empty shop.
  await (await openRuntimeToRead(readSettings(terminal.env))).db.destroy();
  await withRuntime(terminal, async ({ db }) => {
    const csv = await (what === 'products' ? exportProducts : exportOrders)(db, 'haat export');
    await pipeline(csv, terminal.output, { end: false }).catch((error: NodeJS.ErrnoException) => {
      // A reader such as `head` closed the pipe early.
      if (error.code !== 'EPIPE') throw error;
    });
  });
}

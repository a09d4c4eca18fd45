import { pipeline } from 'node:stream/promises';
import { exportProducts } from '../../catalog/export/export-products';
import { OperatorError } from '../../platform/errors/operator-error';
import { openRuntimeToExport } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import { exportOrders } from '../../sales/export/export-orders';
import type { Terminal } from './terminal';

export async function exportCsv(terminal: Terminal, what: string): Promise<void> {
  if (what !== 'products' && what !== 'orders')
    throw new OperatorError(`Haat cannot export "${what}", so choose products or orders.`);
  const { db } = await openRuntimeToExport(readSettings(terminal.env));
  try {
    const csv = await (what === 'products' ? exportProducts : exportOrders)(db, 'haat export');
    await pipeline(csv, terminal.output, { end: false });
  } catch (error) {
    // A reader such as `head` closed the pipe early.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  } finally {
    await db.destroy();
  }
}

import { plural } from '@haat/shared-contracts/text/counted';
import { describeTotals } from '../../ops/backup/progress';
import { verifyBackup } from '../../ops/backup/read-backup';
import { restoreBackup } from '../../ops/backup/restore-backup';
import { openRuntimeToRestore } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import type { Terminal } from './terminal';

export async function restore(
  terminal: Terminal,
  file: string,
  { replace = false }: { replace?: boolean },
): Promise<void> {
  const settings = readSettings(terminal.env);
  await verifyBackup(file, terminal.warn);
  const runtime = await openRuntimeToRestore(settings);
  const outcome = await restoreBackup(runtime, file, replace, terminal.warn).finally(() =>
    runtime.db.destroy(),
  );
  terminal.print(`Restored ${describeTotals(outcome)}. Everyone must log in again.`);
  const { droppedMails, unconfirmed } = outcome;
  if (droppedMails > 0) {
    terminal.print(
      `Dropped ${droppedMails} queued ${plural(droppedMails, 'mail')}, which may have been sent already.`,
    );
  }
  terminal.print(
    unconfirmed.length === 0
      ? 'Invoice numbers continue from where the replaced shop had reached.'
      : 'Invoices, receipts and credit notes wait until a super admin confirms their next numbers on the Invoices page, because more may have been issued since the backup.',
  );
}

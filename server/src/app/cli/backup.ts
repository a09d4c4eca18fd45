import { plural } from '@haat/shared-contracts/text/counted';
import { describeTotals } from '../../ops/backup/progress';
import { writeBackup } from '../../ops/backup/write-backup';
import { OperatorError } from '../../platform/errors/operator-error';
import { openRuntimeToRead } from '../../platform/runtime/runtime';
import { readSettings } from '../../platform/runtime/settings';
import type { Terminal } from './terminal';

export async function backup(terminal: Terminal, file: string): Promise<void> {
  const runtime = await openRuntimeToRead(readSettings(terminal.env));
  const outcome = await writeBackup(runtime, file, terminal.warn).finally(() => runtime.db.destroy());
  const { missing } = outcome;
  if (missing.length === 0) return terminal.print(`Backed up ${describeTotals(outcome)} to ${file}.`);

  for (const key of missing) terminal.warn(`The shop has lost ${key}, so the backup lacks it too.`);
  const earlier = outcome.file === file ? '' : ` The earlier ${file} is unchanged.`;
  throw new OperatorError(
    `The backup is incomplete: it lacks ${missing.length} ${plural(missing.length, 'file')}. The rest, ${describeTotals(outcome)}, is in ${outcome.file}.${earlier}`,
  );
}

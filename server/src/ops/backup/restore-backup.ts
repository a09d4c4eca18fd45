import type { DocumentKind } from '@haat/shared-contracts/invoices/document-kinds';
import { sql } from 'kysely';
import { countOf } from '../../platform/database/count';
import type { Dialect } from '../../platform/database/dialect';
import { appliedMigrations, applyMigrations, pendingMigrations } from '../../platform/database/migrate';
import { batchesOf } from '../../platform/database/rows';
import { schemaAfter, type Table } from '../../platform/database/schema';
import type { Trx } from '../../platform/database/tables';
import { causeOf, OperatorError } from '../../platform/errors/operator-error';
import type { Runtime } from '../../platform/runtime/runtime';
import { lockNumbers } from '../../sales/invoices/numbering';
import { carryNumbering, readNumberingState } from './carry-numbering';
import { backedUpTables, type Totals } from './format';
import { startProgress, type Report } from './progress';
import { readBackup } from './read-backup';
import { withUndoableWrites } from './undoable-writes';

/** Well inside both databases' limits. */
const PARAMETERS_PER_STATEMENT = 5_000;

export interface RestoreOutcome extends Totals {
  /** The series that issue nothing until the merchant confirms their next number. */
  unconfirmed: DocumentKind[];
  droppedMails: number;
}

async function hasRows(trx: Trx, tables: Table[]): Promise<boolean> {
  for (const { name } of tables) {
    if ((await sql`select 1 from ${sql.id(name)} limit 1`.execute(trx)).rows.length > 0) return true;
  }
  return false;
}

/** Drops the sessions too, which ends every login. */
async function dropShop(trx: Trx, dialect: Dialect, replace: boolean): Promise<void> {
  const schema = await schemaAfter(await appliedMigrations(trx, dialect));
  if (!replace && (await hasRows(trx, backedUpTables(schema)))) {
    throw new OperatorError(
      'This shop has data, so add --replace to replace it, or restore into an empty one.',
    );
  }
  for (const { name, type } of schema.derived) {
    await (type === 'view' ? trx.schema.dropView(name) : trx.schema.dropTable(name)).ifExists().execute();
  }
  for (const { name } of schema.tables.toReversed()) await trx.schema.dropTable(name).execute();
  await trx.schema.dropTable('migrations').ifExists().execute();
}

/** Rows that a migration adds are in the backup too. */
async function createEmptyTables(
  trx: Trx,
  dialect: Dialect,
  migrations: string[],
  tables: Table[],
): Promise<void> {
  await applyMigrations(trx, dialect, migrations);
  for (const { name } of tables.toReversed()) await sql`delete from ${sql.id(name)}`.execute(trx);
}

async function insertValues(trx: Trx, { name, columns }: Table, rows: unknown[][]): Promise<void> {
  const rowsPerStatement = Math.floor(PARAMETERS_PER_STATEMENT / columns.length);
  const names = sql.join(columns.map((column) => sql.id(column)));
  for (const batch of batchesOf(rows, rowsPerStatement)) {
    const values = batch.map((row) => sql`(${sql.join(row)})`);
    await sql`insert into ${sql.id(name)} (${names}) values ${sql.join(values)}`.execute(trx);
  }
}

async function bringUpToDate(
  trx: Trx,
  dialect: Dialect,
  migrations: string[],
  tables: Table[],
): Promise<void> {
  for (const { name, counter } of tables) if (counter) await dialect.continueSequence(trx, name, counter);
  await applyMigrations(trx, dialect, pendingMigrations(migrations));
}

/** Mail that was queued at the backup has probably gone since, and a reset link or a code may have been used. */
async function dropMailAndResetLinks(trx: Trx): Promise<number> {
  const count = await countOf(trx.selectFrom('outbox'));
  await trx.deleteFrom('outbox').execute();
  await trx.deleteFrom('password_resets').execute();
  await trx.deleteFrom('one_time_codes').execute();
  return count;
}

/**
 * Builds the backup's own schema, fills it, and migrates it, in one transaction. The files are stored before that
 * commits, so a crash leaves at worst some spare files.
 */
export async function restoreBackup(
  runtime: Runtime,
  file: string,
  replace: boolean,
  report: Report,
): Promise<RestoreOutcome> {
  const { db, dialect } = runtime;
  const progress = startProgress('Restoring', report);
  let unconfirmed: DocumentKind[] = [];
  let droppedMails = 0;
  try {
    await db.transaction().execute(async (trx) => {
      await dialect.lock(trx, 'migrations');
      // A server that was left running cannot take another number after they have been read.
      await lockNumbers(trx, dialect);
      const replaced = await readNumberingState(trx, dialect);
      await dropShop(trx, dialect, replace);
      await withUndoableWrites(runtime, async (write) => {
        let migrations: string[] = [];
        let tables: Table[] = [];
        for await (const part of readBackup(file)) {
          if (part.kind === 'manifest') {
            migrations = part.manifest.migrations;
            tables = part.tables;
            await createEmptyTables(trx, dialect, migrations, tables);
          } else if (part.kind === 'rows') {
            await insertValues(trx, part.table, part.rows);
            progress.count('rows', part.rows.length);
          } else {
            await write(part.key, part.content);
            progress.count('files', 1);
          }
        }
        await bringUpToDate(trx, dialect, migrations, tables);
        unconfirmed = await carryNumbering(trx, dialect, replaced);
        droppedMails = await dropMailAndResetLinks(trx);
      });
    });
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`The restore failed (${causeOf(error)}), so put that right and run it again.`);
  }
  return { ...progress.totals, unconfirmed, droppedMails };
}

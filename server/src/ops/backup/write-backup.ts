import { randomUUID } from 'node:crypto';
import { lstat, open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Snapshot } from '../../platform/database/dialect';
import { appliedMigrations } from '../../platform/database/migrate';
import { schemaAfter, type Table } from '../../platform/database/schema';
import { causeOf, OperatorError } from '../../platform/errors/operator-error';
import { readMany } from '../../platform/files/read-many';
import type { Runtime } from '../../platform/runtime/runtime';
import { readArchive, writeArchive, type AddEntry } from './archive';
import { backedUpTables, encodeRow, FORMAT, MANIFEST, VERSION, type Manifest, type Totals } from './format';
import { neededFiles } from './needed-files';
import { startProgress, type Progress, type Report } from './progress';

const CHARACTERS_PER_ENTRY = 1_000_000;
const ATTEMPTS = 3;

interface Contents extends Totals {
  /** Files that the shop itself has lost. The rest is still worth keeping. */
  missing: string[];
}

export interface BackupOutcome extends Contents {
  /** Where it was written. */
  file: string;
}

async function addTable(snapshot: Snapshot, table: Table, add: AddEntry, progress: Progress): Promise<void> {
  let text = '';
  let part = 0;
  const flush = async (): Promise<void> => {
    if (text) await add({ name: `tables/${table.name}/${++part}.jsonl`, content: Buffer.from(text) });
    text = '';
  };
  for await (const row of snapshot.rowsOf(table.name, table.primaryKey)) {
    text += `${encodeRow(table.columns.map((column) => row[column]))}\n`;
    progress.count('rows', 1);
    if (text.length >= CHARACTERS_PER_ENTRY) await flush();
  }
  await flush();
}

/** Null if the shop removed a file after the snapshot and before it was copied, which leaves this copy incomplete. */
async function addShop(runtime: Runtime, add: AddEntry, progress: Progress): Promise<Contents | null> {
  const { tables, keys, optional } = await runtime.dialect.snapshot(runtime.db, async (snapshot) => {
    const migrations = await appliedMigrations(snapshot.db, runtime.dialect);
    const kept = backedUpTables(await schemaAfter(migrations));
    const manifest: Manifest = {
      format: FORMAT,
      version: VERSION,
      createdAt: new Date().toISOString(),
      migrations,
      tables: Object.fromEntries(kept.map(({ name, columns }) => [name, columns])),
    };
    await add({ name: MANIFEST, content: Buffer.from(JSON.stringify(manifest)) });
    for (const table of kept) await addTable(snapshot, table, add, progress);
    return { tables: kept, ...(await neededFiles(snapshot.db, kept, runtime.settings)) };
  });
  const missing: string[] = [];
  for await (const [key, content] of readMany(runtime.files, keys)) {
    if (content) {
      await add({ name: `files/${key}`, content });
      progress.count('files', 1);
    } else if (!optional.has(key)) missing.push(key);
  }
  const stillNeeded = new Set(
    missing.length > 0 ? (await neededFiles(runtime.db, tables, runtime.settings)).keys : [],
  );
  return missing.every((key) => stillNeeded.has(key)) ? { ...progress.totals, missing } : null;
}

async function startsAsBackup(file: string): Promise<boolean> {
  try {
    for await (const { name } of readArchive(file)) return name === MANIFEST;
  } catch {
    // It is not an archive at all.
  }
  return false;
}

/** A mistyped name must not overwrite the database, or any other file. */
async function refuseToOverwrite(file: string): Promise<void> {
  const stats = await lstat(file).catch(() => null);
  if (!stats || (stats.isFile() && (stats.size === 0 || (await startsAsBackup(file))))) return;
  throw new OperatorError(`${file} exists and is not a backup, so give another name.`);
}

/** An earlier backup may hold the only copy of a lost file, so an incomplete one goes beside it. */
async function nameForIncomplete(file: string): Promise<string> {
  if (!(await startsAsBackup(file))) return file;
  const beside = `${file}.incomplete`;
  await refuseToOverwrite(beside);
  return beside;
}

/** Makes the new name last through a power cut. Windows cannot open a folder. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

/** The shop as of one moment. The file appears whole or not at all, and an earlier one stays until then. */
export async function writeBackup(runtime: Runtime, file: string, report: Report): Promise<BackupOutcome> {
  await refuseToOverwrite(file);
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const progress = startProgress(
      attempt === 1 ? 'Backing up' : 'A file has just gone, so backing up again',
      report,
    );
    try {
      const outcome = await writeArchive(draft, (add) => addShop(runtime, add, progress));
      if (!outcome) continue;
      if (outcome.files === 0 && outcome.missing.length > 0) {
        throw new OperatorError("None of the shop's files was found, so check HAAT_DATA_DIR and S3_URL.");
      }
      const target = outcome.missing.length > 0 ? await nameForIncomplete(file) : file;
      await rename(draft, target);
      await syncFolder(path.dirname(file));
      return { ...outcome, file: target };
    } catch (error) {
      if (error instanceof OperatorError) throw error;
      throw new OperatorError(
        `The backup to ${file} failed (${causeOf(error)}), so put that right and run it again.`,
      );
    } finally {
      await rm(draft, { force: true }).catch(() => undefined);
    }
  }
  throw new OperatorError(
    'The shop kept removing files during the backup, so run it again at a quieter time.',
  );
}

import { existsSync } from 'node:fs';
import { access, constants, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { Kysely } from 'kysely';
import type { Dialect } from '../database/dialect';
import { migrate } from '../database/migrate';
import { postgresDialect } from '../database/postgres';
import { refuseOldPostgres } from '../database/postgres-version';
import { sqliteDialect } from '../database/sqlite';
import type { Db, Tables } from '../database/tables';
import { COMMAND_TIMEOUTS, REQUEST_TIMEOUTS, RESTORE_TIMEOUTS, type Timeouts } from '../database/timeouts';
import { causeOf, OperatorError } from '../errors/operator-error';
import { connectionAdvice } from '../errors/postgres-advice';
import type { FileStore } from '../files/file-store';
import { folderStore } from '../files/folder-store';
import { probeStore, s3Store } from '../files/s3-store';
import type { Settings } from './settings';

/** The server's dependencies. All state is in them, so any number of processes can serve one shop. */
export interface Runtime {
  db: Db;
  dialect: Dialect;
  files: FileStore;
  settings: Settings;
}

async function prepareDataFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch {
    throw new OperatorError(
      `Haat cannot write to ${folder}, so make it writable or set HAAT_DATA_DIR to another folder.`,
    );
  }
}

function sqliteFile({ dataDir }: Settings): string {
  return path.join(dataDir, 'haat.sqlite');
}

async function connect(
  settings: Settings,
  timeouts: Timeouts,
  prepare: (runtime: Runtime) => Promise<unknown>,
): Promise<Runtime> {
  const { dataDir, databaseUrl, s3 } = settings;
  const dialect = databaseUrl ? postgresDialect(databaseUrl, timeouts) : sqliteDialect(sqliteFile(settings));
  const db = new Kysely<Tables>({ dialect: dialect.kysely });
  const runtime = { db, dialect, files: s3 ? s3Store(s3) : folderStore(dataDir), settings };
  try {
    await prepare(runtime);
  } catch (error) {
    await db.destroy();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      databaseUrl
        ? `Haat cannot use the database (${causeOf(error)}), ${connectionAdvice(error)}.`
        : `Haat cannot use ${sqliteFile(settings)} (${causeOf(error)}), so check that file or set HAAT_DATA_DIR to another folder.`,
    );
  }
  return runtime;
}

async function connectToWrite(
  settings: Settings,
  timeouts: Timeouts,
  prepare: (runtime: Runtime) => Promise<unknown>,
): Promise<Runtime> {
  await prepareDataFolder(settings.dataDir);
  return connect(settings, timeouts, async (runtime) => {
    if (settings.databaseUrl) await refuseOldPostgres(runtime.db);
    if (settings.s3) await probeStore(runtime.files);
    await prepare(runtime);
  });
}

/** Connects and migrates. As with those below, the caller ends with `runtime.db.destroy()`. */
export function openRuntime(settings: Settings): Promise<Runtime> {
  return connectToWrite(settings, COMMAND_TIMEOUTS, ({ db, dialect }) => migrate(db, dialect));
}

/** Connects to a shop that has been migrated, with time-outs that suit requests. */
export function openRuntimeToServe(settings: Settings, timeouts = REQUEST_TIMEOUTS): Promise<Runtime> {
  return connect(settings, timeouts, ({ db, dialect }) => dialect.hasTable(db, 'migrations'));
}

/** Connects without migrating, to a database that may be empty. */
export function openRuntimeToRestore(settings: Settings): Promise<Runtime> {
  return connectToWrite(settings, RESTORE_TIMEOUTS, ({ db, dialect }) => dialect.hasTable(db, 'migrations'));
}

/** Creates nothing, so a wrong setting cannot pass for an empty shop. */
async function connectToShop(
  settings: Settings,
  prepare?: (runtime: Runtime) => Promise<unknown>,
): Promise<Runtime> {
  const noShop = new OperatorError(
    `There is no shop in ${settings.databaseUrl ? 'that database' : settings.dataDir}, so check HAAT_DATA_DIR and DATABASE_URL.`,
  );
  if (!settings.databaseUrl && !existsSync(sqliteFile(settings))) throw noShop;
  return connect(settings, COMMAND_TIMEOUTS, async (runtime) => {
    if (!(await runtime.dialect.hasTable(runtime.db, 'migrations'))) throw noShop;
    await prepare?.(runtime);
  });
}

/** Connects to a shop that exists, without migrating it. */
export function openRuntimeToRead(settings: Settings): Promise<Runtime> {
  return connectToShop(settings);
}

/** Connects to a shop that exists, and migrates it. */
export function openRuntimeToExport(settings: Settings): Promise<Runtime> {
  return connectToShop(settings, ({ db, dialect }) => migrate(db, dialect));
}

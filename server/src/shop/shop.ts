import { access, constants, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { Kysely } from 'kysely';
import type { Dialect } from '../database/dialect';
import { migrate } from '../database/migrate';
import { postgresDialect } from '../database/postgres';
import { sqliteDialect } from '../database/sqlite';
import type { Db, Tables } from '../database/tables';
import type { FileStore } from '../files/file-store';
import { folderStore } from '../files/folder-store';
import { causeOf, OperatorError } from './operator-error';
import type { Settings } from './settings';

/** What every rule works with. All state is behind it, so any number of processes can serve one shop. */
export interface Shop {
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

/** Connects and migrates. The caller ends with `shop.db.destroy()`. */
export async function openShop(settings: Settings): Promise<Shop> {
  const { dataDir, databaseUrl } = settings;
  await prepareDataFolder(dataDir);
  const file = path.join(dataDir, 'haat.sqlite');
  const dialect = databaseUrl ? postgresDialect(databaseUrl) : sqliteDialect(file);
  const db = new Kysely<Tables>({ dialect: dialect.kysely });
  try {
    await migrate(db, dialect);
  } catch (error) {
    await db.destroy();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      databaseUrl
        ? `Haat cannot use the database (${causeOf(error)}), so check that PostgreSQL is running and DATABASE_URL is right.`
        : `Haat cannot use ${file} (${causeOf(error)}), so check that file or set HAAT_DATA_DIR to another folder.`,
    );
  }
  return { db, dialect, files: folderStore(dataDir), settings };
}

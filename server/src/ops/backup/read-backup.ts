import { isKnownMigration } from '../../platform/database/migrate';
import { schemaAfter, type Table } from '../../platform/database/schema';
import { causeOf, OperatorError } from '../../platform/errors/operator-error';
import { isSafeKey } from '../../platform/files/file-store';
import { readArchive } from './archive';
import { backedUpTables, decodeRow, FORMAT, MANIFEST, VERSION, type Entry, type Manifest } from './format';
import { startProgress, type Report } from './progress';

export type Part =
  | { kind: 'manifest'; manifest: Manifest; tables: Table[] }
  | { kind: 'rows'; table: Table; rows: unknown[][] }
  | { kind: 'file'; key: string; content: Buffer };

async function parseManifest({ name, content }: Entry): Promise<Part & { kind: 'manifest' }> {
  const manifest = name === MANIFEST ? (JSON.parse(content.toString()) as Manifest) : undefined;
  if (manifest?.format !== FORMAT) throw new Error('it has no manifest');
  if (manifest.version > VERSION || !manifest.migrations.every(isKnownMigration)) {
    throw new OperatorError('This backup was made by a newer Haat, so upgrade Haat before you restore it.');
  }
  const tables = backedUpTables(await schemaAfter(manifest.migrations));
  const isListed = ({ name: table, columns }: Table): boolean =>
    manifest.tables[table]?.join() === columns.join();
  if (tables.length === 0 || !tables.every(isListed)) {
    throw new Error('its tables are not those of its migrations');
  }
  return { kind: 'manifest', manifest, tables };
}

function parseEntry({ name, content }: Entry, tables: Table[]): Part {
  // The store may be the data folder, where any other key could name the database.
  const key = /^files\/((?:media|bundles)\/.+)$/.exec(name)?.[1];
  if (key && isSafeKey(key)) return { kind: 'file', key, content };

  const tableName = /^tables\/(\w+)\/\d+\.jsonl$/.exec(name)?.[1];
  const table = tables.find((each) => each.name === tableName);
  if (!table) throw new Error(`${JSON.stringify(name)} does not belong in it`);
  const rows = content.toString().trimEnd().split('\n').map(decodeRow);
  if (rows.some((row) => row.length !== table.columns.length))
    throw new Error(`a row of ${name} is malformed`);
  return { kind: 'rows', table, rows };
}

/** The manifest, and then the rest. It ends without an error only if all of it is sound. */
export async function* readBackup(file: string): AsyncGenerator<Part> {
  let tables: Table[] | undefined;
  try {
    for await (const entry of readArchive(file)) {
      const part: Part = tables ? parseEntry(entry, tables) : await parseManifest(entry);
      if (part.kind === 'manifest') tables = part.tables;
      yield part;
    }
    if (!tables) throw new Error('it is empty');
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      (error as NodeJS.ErrnoException).syscall
        ? `Haat cannot read ${file} (${causeOf(error)}), so check its name and who may read it.`
        : `${file} is damaged or is not a Haat backup (${causeOf(error)}), so use another copy.`,
    );
  }
}

export async function verifyBackup(file: string, report: Report): Promise<void> {
  const progress = startProgress('Verifying', report);
  for await (const part of readBackup(file)) {
    if (part.kind === 'rows') progress.count('rows', part.rows.length);
    if (part.kind === 'file') progress.count('files', 1);
  }
}

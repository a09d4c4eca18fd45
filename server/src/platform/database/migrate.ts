import { sql } from 'kysely';
import { OperatorError } from '../errors/operator-error';
import type { Dialect } from './dialect';
import { shopTables } from './migrations/001-shop';
import { releaseTables } from './migrations/002-releases';
import { rateLimitTables } from './migrations/003-rate-limits';
import { catalogueTables } from './migrations/004-catalogue';
import { searchTables } from './migrations/005-search';
import { importTables } from './migrations/006-imports';
import { storeTables } from './migrations/007-store';
import { fulfilmentTables } from './migrations/008-fulfilment';
import { invoiceTables } from './migrations/009-invoices';
import { mailTables } from './migrations/010-mail';
import { taxTables } from './migrations/011-tax';
import { recountRejectedParcels } from './migrations/013-rejected-parcels';
import { cartPrices } from './migrations/014-cart-prices';
import { unplacedStockIndex } from './migrations/016-unplaced-stock';
import { pictureTables } from './migrations/017-pictures';
import { requestKeyTables } from './migrations/019-request-keys';
import { synonymAndCountTables } from './migrations/020-search';
import { releaseErrorTables } from './migrations/021-release-errors';
import { integrationTables } from './migrations/022-integrations';
import { reviewTables } from './migrations/023-reviews';
import { productSlugs } from './migrations/024-handles';
import { homeTables } from './migrations/025-home';
import { collectionTables } from './migrations/026-collections';
import { orderCampaigns } from './migrations/027-campaigns';
import { variantPicturesAndCopies } from './migrations/028-pictures';
import { saleTables } from './migrations/029-sales';
import { offerTables } from './migrations/030-offers';
import { addressBook } from './migrations/031-address-book';
import { guestTables } from './migrations/032-guests';
import { messageTables } from './migrations/033-messages';
import { returnTables } from './migrations/034-returns';
import { courierTables } from './migrations/035-couriers';
import { backgroundJobTables } from './migrations/036-background-jobs';
import { staffTables } from './migrations/037-staff';
import { buyerNoteTables } from './migrations/038-buyer-notes';
import { pictureCopyRounds } from './migrations/039-picture-copies';
import { changedFingerprints } from './migrations/040-changed-fingerprints';
import { insertRows } from './rows';
import type { Db, Trx } from './tables';

/** In order. A released migration is never edited: add another. */
export const MIGRATIONS = {
  '001-shop': shopTables,
  '002-releases': releaseTables,
  '003-rate-limits': rateLimitTables,
  '004-catalogue': catalogueTables,
  '005-search': searchTables,
  '006-imports': importTables,
  '007-store': storeTables,
  '008-fulfilment': fulfilmentTables,
  '009-invoices': invoiceTables,
  '010-mail': mailTables,
  '011-tax': taxTables,
  '013-rejected-parcels': recountRejectedParcels,
  '014-cart-prices': cartPrices,
  '016-unplaced-stock': unplacedStockIndex,
  '017-pictures': pictureTables,
  '019-request-keys': requestKeyTables,
  '020-search': synonymAndCountTables,
  '021-release-errors': releaseErrorTables,
  '022-integrations': integrationTables,
  '023-reviews': reviewTables,
  '024-handles': productSlugs,
  '025-home': homeTables,
  '026-collections': collectionTables,
  '027-campaigns': orderCampaigns,
  '028-pictures': variantPicturesAndCopies,
  '029-sales': saleTables,
  '030-offers': offerTables,
  '031-address-book': addressBook,
  '032-guests': guestTables,
  '033-messages': messageTables,
  '034-returns': returnTables,
  '035-couriers': courierTables,
  '036-background-jobs': backgroundJobTables,
  '037-staff': staffTables,
  '038-buyer-notes': buyerNoteTables,
  '039-picture-copies': pictureCopyRounds,
  '040-changed-fingerprints': changedFingerprints,
};

export function isKnownMigration(name: string): boolean {
  return Object.hasOwn(MIGRATIONS, name);
}

/** None for an empty database. One from a newer Haat is refused. */
export async function appliedMigrations(db: Db, dialect: Dialect): Promise<string[]> {
  if (!(await dialect.hasTable(db, 'migrations'))) return [];
  const names = (await db.selectFrom('migrations').select('name').execute()).map(({ name }) => name);
  if (!names.every(isKnownMigration)) {
    throw new OperatorError('This database belongs to a newer Haat, so upgrade Haat before you open it.');
  }
  return Object.keys(MIGRATIONS).filter((name) => names.includes(name));
}

export function pendingMigrations(applied: string[]): string[] {
  return Object.keys(MIGRATIONS).filter((name) => !applied.includes(name));
}

/** Runs only those migrations, and records nothing. */
export async function runMigrations(db: Db, dialect: Dialect, names: string[]): Promise<void> {
  for (const [name, statements] of Object.entries(MIGRATIONS)) {
    if (!names.includes(name)) continue;
    for (const statement of statements(dialect)) await statement.execute(db);
  }
}

/** Runs those migrations, and records them as applied. The caller holds the `migrations` lock. */
export async function applyMigrations(trx: Trx, dialect: Dialect, names: string[]): Promise<void> {
  await sql`create table if not exists migrations (name text primary key, applied_at bigint not null)`.execute(
    trx,
  );
  await runMigrations(trx, dialect, names);
  await insertRows(
    trx,
    'migrations',
    names.map((name) => ({ name, applied_at: Date.now() })),
  );
}

/** All or nothing, and one process at a time. Kysely's migrator promises neither on SQLite. */
export async function migrate(db: Db, dialect: Dialect): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await dialect.lock(trx, 'migrations');
    await applyMigrations(trx, dialect, pendingMigrations(await appliedMigrations(trx, dialect)));
  });
}

/** When the first migration ran. */
export async function databaseCreatedAt(db: Db): Promise<number> {
  const first = db.selectFrom('migrations').select('applied_at').orderBy('applied_at').limit(1);
  return (await first.executeTakeFirstOrThrow()).applied_at;
}

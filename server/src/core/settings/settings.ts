import { DEFAULT_SETTINGS, type SettingsSection } from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import type { Db, Trx } from '../../platform/database/tables';
import { publicPartOf } from './public-settings';

/** What was never saved has its default. */
export async function readSection<Section extends SettingsSection>(
  db: Db,
  section: Section,
): Promise<ShopSettings[Section]> {
  const row = await db
    .selectFrom('store_settings')
    .select('value')
    .where('section', '=', section)
    .executeTakeFirst();
  return { ...DEFAULT_SETTINGS[section], ...(row && (JSON.parse(row.value) as object)) };
}

export async function readSettings(db: Db): Promise<ShopSettings> {
  const sections = Object.keys(DEFAULT_SETTINGS) as SettingsSection[];
  const values = await Promise.all(sections.map(async (name) => [name, await readSection(db, name)]));
  return Object.fromEntries(values) as ShopSettings;
}

export async function savedSections(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('store_settings').select('section').orderBy('section').execute();
  return rows.map(({ section }) => section);
}

/** It gets a column of its own, where backups and the sweep of unused pictures find it. */
function pictureOf(value: ShopSettings[SettingsSection]): string {
  if ('logoUrl' in value) return value.logoUrl;
  return 'faviconUrl' in value ? value.faviconUrl : '';
}

/** Stores a section that has been checked. */
export async function writeSection<Section extends SettingsSection>(
  trx: Trx,
  section: Section,
  value: ShopSettings[Section],
): Promise<void> {
  const columns = {
    value: JSON.stringify(value),
    facts: JSON.stringify(publicPartOf(section, value)),
    image_url: pictureOf(value),
  };
  await trx
    .insertInto('store_settings')
    .values({ section, ...columns })
    .onConflict((conflict) => conflict.column('section').doUpdateSet(columns))
    .execute();
}

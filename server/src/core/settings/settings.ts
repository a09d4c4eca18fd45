import {
  DEFAULT_SETTINGS,
  type PublicSettings,
  type SettingsSection,
} from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import type { Db, Row, Trx } from '../../platform/database/tables';
import { publicPartOf } from './public-settings';
import { storedSection } from './stored-sections';

/** What was never saved has its default. */
export async function readSection<Section extends SettingsSection>(
  db: Db,
  section: Section,
): Promise<ShopSettings[Section]> {
  const stored = await storedSection(db, section);
  return { ...DEFAULT_SETTINGS[section], ...(JSON.parse(stored ?? '{}') as object) };
}

export async function readSettings(db: Db): Promise<ShopSettings> {
  const sections = Object.keys(DEFAULT_SETTINGS) as SettingsSection[];
  const values = await Promise.all(sections.map(async (name) => [name, await readSection(db, name)]));
  return Object.fromEntries(values) as ShopSettings;
}

export async function savedSections(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('store_settings').select('section').orderBy('section').execute();
  return rows.map(({ section }) => section).filter((section) => section in DEFAULT_SETTINGS);
}

/** It gets a column of its own, where backups and the sweep of unused pictures find it. */
function pictureOf(value: ShopSettings[SettingsSection]): string {
  if ('logoUrl' in value) return value.logoUrl;
  return 'faviconUrl' in value ? value.faviconUrl : '';
}

async function store(trx: Trx, { section, ...columns }: Row<'store_settings'>): Promise<void> {
  await trx
    .insertInto('store_settings')
    .values({ section, ...columns })
    .onConflict((conflict) => conflict.column('section').doUpdateSet(columns))
    .execute();
}

/** Adds facts from outside the settings to the public settings, so that a page needs no further query for them. */
export function writePublicFacts(trx: Trx, topic: 'offers', facts: Partial<PublicSettings>): Promise<void> {
  return store(trx, { section: topic, value: '{}', facts: JSON.stringify(facts), image_url: '' });
}

/** Stores a section that has been checked. */
export async function writeSection<Section extends SettingsSection>(
  trx: Trx,
  section: Section,
  value: ShopSettings[Section],
): Promise<void> {
  await store(trx, {
    section,
    value: JSON.stringify(value),
    facts: JSON.stringify(publicPartOf(section, value)),
    image_url: pictureOf(value),
  });
}

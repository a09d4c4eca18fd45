import type { SettingsSection } from '@haat/shared-contracts/settings/settings';
import type { Db, Row, Trx } from '../../platform/database/tables';
import { together, type Query } from '../../platform/database/together';

export type FactsRow = Pick<Row<'store_settings'>, 'facts'>;
type SectionRow = Pick<Row<'store_settings'>, 'section' | 'value'>;

const CHECKOUT_SECTIONS: SettingsSection[] = ['alerts', 'checkout', 'cod', 'delivery'];

const kept = new WeakMap<Db, { facts: FactsRow[]; sections: SectionRow[] }>();

export function factsQuery(db: Db): Query<FactsRow> {
  return db.selectFrom('store_settings').select('facts');
}

function sectionsQuery(db: Db, sections: SettingsSection[]): Query<SectionRow> {
  return db.selectFrom('store_settings').select(['section', 'value']).where('section', 'in', sections);
}

/** Reads what a checkout asks of the settings, once for the rest of its transaction, which must not change them. */
export async function keepCheckoutSettings(trx: Trx): Promise<void> {
  const [facts, sections] = await together(trx, factsQuery(trx), sectionsQuery(trx, CHECKOUT_SECTIONS));
  kept.set(trx, { facts, sections });
}

export async function storedFacts(db: Db): Promise<FactsRow[]> {
  return kept.get(db)?.facts ?? factsQuery(db).execute();
}

/** As JSON. Undefined if the section was never saved. */
export async function storedSection(db: Db, section: SettingsSection): Promise<string | undefined> {
  const rows =
    (CHECKOUT_SECTIONS.includes(section) ? kept.get(db)?.sections : undefined) ??
    (await sectionsQuery(db, [section]).execute());
  return rows.find((row) => row.section === section)?.value;
}

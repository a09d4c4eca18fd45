import type { SettingsSection } from '@haat/shared-contracts/settings/settings';
import { sql } from 'kysely';
import type { Db, Row, Trx } from '../../platform/database/tables';
import type { Query } from '../../platform/database/together';

export type FactsRow = Pick<Row<'store_settings'>, 'facts'>;

const CHECKOUT_SECTIONS: SettingsSection[] = ['alerts', 'checkout', 'cod', 'delivery'];
const CHECKOUT_VALUE = sql<
  string | null
>`case when section in (${sql.join(CHECKOUT_SECTIONS)}) then value end`;

const kept = new WeakMap<Db, (FactsRow & { section: string; value: string | null })[]>();

export function factsQuery(db: Db): Query<FactsRow> {
  return db.selectFrom('store_settings').select('facts');
}

/** Reads what a checkout asks of the settings, once for the rest of its transaction, which must not change them. */
export async function keepCheckoutSettings(trx: Trx): Promise<void> {
  const columns = ['section', 'facts', CHECKOUT_VALUE.as('value')] as const;
  kept.set(trx, await trx.selectFrom('store_settings').select(columns).execute());
}

export async function storedFacts(db: Db): Promise<FactsRow[]> {
  return kept.get(db) ?? factsQuery(db).execute();
}

/** As JSON. Undefined if the section was never saved. */
export async function storedSection(db: Db, section: SettingsSection): Promise<string | undefined> {
  const rows =
    (CHECKOUT_SECTIONS.includes(section) ? kept.get(db) : undefined) ??
    (await db
      .selectFrom('store_settings')
      .select(['section', 'value'])
      .where('section', '=', section)
      .execute());
  return rows.find((row) => row.section === section)?.value ?? undefined;
}

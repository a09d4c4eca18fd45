import type { UserName } from '@haat/shared-contracts/entities';
import { SECTION_TITLES, type StoreSection, type StoreSettings } from '@haat/shared-contracts/store';
import { isDeepStrictEqual } from 'node:util';
import { recordAudit } from '../audit/record-audit';
import { CATALOGUE_LOCK } from '../catalog/catalogue-lock';
import { refusePricesAboveMrp } from '../catalog/mrp-rule';
import { markChanged } from '../search/changes';
import type { Shop } from '../shop/shop';
import { readSection, writeSection } from './store-settings';

export function saveSection<Section extends StoreSection>(
  shop: Shop,
  actor: UserName,
  section: Section,
  after: StoreSettings[Section],
): Promise<StoreSettings[Section]> {
  return shop.db.transaction().execute(async (trx) => {
    await shop.dialect.lock(trx, 'settings');
    // No price may be edited between the check against the MRP and the switch.
    if (section === 'tax') await shop.dialect.lock(trx, CATALOGUE_LOCK);
    const before = await readSection(trx, section);
    await writeSection(trx, section, after);
    if (section === 'tax' && !isDeepStrictEqual(before, after)) {
      await refusePricesAboveMrp(trx);
      await markChanged(trx, 'all');
    }
    await recordAudit(trx, actor, {
      action: 'settings.edit',
      subjectId: section,
      summary: `Saved the settings for ${SECTION_TITLES[section]}`,
      before,
      after,
    });
    return after;
  });
}

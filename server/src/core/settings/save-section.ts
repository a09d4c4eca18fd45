import type { UserName } from '@haat/shared-contracts/users/user';
import type { BasedOn } from '@haat/shared-contracts/api/stale';
import {
  collectsTax,
  SECTION_TITLES,
  type PriceChoice,
  type SettingsSection,
  type ShopSettings,
} from '@haat/shared-contracts/settings/settings';
import { recordAudit } from '../audit/record-audit';
import { CATALOGUE_LOCK } from '../../catalog/products/catalogue-lock';
import { refusePricesAboveMrp } from '../../catalog/products/mrp-rule';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import { markChanged } from '../../catalog/search/changes';
import type { Runtime } from '../../platform/runtime/runtime';
import { readPublicSettings } from './public-settings';
import { readSection, writeSection } from './settings';
import { switchPrices } from './tax-switch';

interface SaveOptions {
  basedOn?: BasedOn;
  existingPrices?: PriceChoice;
}

const CHOICE_SUMMARIES: Record<PriceChoice, string> = {
  convert: ', and converted the prices',
  keep: ', and kept the figures of the prices',
};

export function saveSection<Section extends SettingsSection>(
  runtime: Runtime,
  actor: UserName,
  section: Section,
  after: ShopSettings[Section],
  { basedOn, existingPrices }: SaveOptions = {},
): Promise<ShopSettings[Section]> {
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lock(trx, 'settings');
    // No price may be edited between the check against the MRP and a change of tax.
    if (section === 'tax' || section === 'seller') await runtime.dialect.lock(trx, CATALOGUE_LOCK);
    const before = await readSection(trx, section);
    requireUnchanged(basedOn, before, `${SECTION_TITLES[section]} section`);

    const facts = await readPublicSettings(trx);
    const switched = 'pricesIncludeTax' in after && after.pricesIncludeTax !== facts.pricesIncludeTax;
    const choice =
      switched && (await switchPrices(trx, runtime.dialect, !facts.pricesIncludeTax, existingPrices));
    await writeSection(trx, section, after);
    if (switched) await refusePricesAboveMrp(trx, undefined, 'Convert the prices, or lower those first');
    const collectionChanged = 'gstin' in after && collectsTax(after) !== facts.collectsTax;
    if (collectionChanged) {
      await refusePricesAboveMrp(
        trx,
        undefined,
        "Turn on 'Prices include tax', or lower those prices, first",
      );
    }
    if (switched || collectionChanged) await markChanged(trx, 'all');

    await recordAudit(trx, actor, {
      action: 'settings.edit',
      subjectId: section,
      summary: `Saved the settings for ${SECTION_TITLES[section]}${choice ? CHOICE_SUMMARIES[choice] : ''}`,
      before,
      after,
    });
    return after;
  });
}

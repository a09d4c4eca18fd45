import type { BasedOn } from '@haat/shared-contracts/api/stale';
import {
  collectsTax,
  SECTION_TITLES,
  type PriceChoice,
  type SettingsSection,
} from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import type { UserName } from '@haat/shared-contracts/users/user';
import { invalid } from '../../platform/errors/refusal';
import { hooks, raise } from '../../platform/events/wiring';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { recordAudit } from '../audit/record-audit';
import { readGateway } from '../messages/gateway';
import { readPublicSettings } from './public-settings';
import { readSection, writeSection } from './settings';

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
    const before = await readSection(trx, section);
    requireUnchanged(basedOn, before, `${SECTION_TITLES[section]} section`);
    if ('oneTimeCode' in after && after.oneTimeCode && !(await readGateway(trx))) {
      throw invalid('oneTimeCode', 'A one-time code needs a gateway. Set one up under Messages first');
    }

    const was = await readPublicSettings(trx);
    const switched = 'pricesIncludeTax' in after && after.pricesIncludeTax !== was.pricesIncludeTax;
    const changesTax = switched || ('gstin' in after && collectsTax(after) !== was.collectsTax);
    const switchTo = switched ? !was.pricesIncludeTax : undefined;
    const choice =
      changesTax && (await hooks().prepareTaxChange(trx, runtime.dialect, { switchTo, existingPrices }));
    await writeSection(trx, section, after);
    if (changesTax) await raise(trx, 'tax.changed', { cause: switched ? 'prices-include-tax' : 'gstin' });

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

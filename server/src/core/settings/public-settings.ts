import {
  collectsTax,
  DEFAULT_PUBLIC_SETTINGS,
  POLICY_NAMES,
  type PublicSettings,
  type SettingsSection,
} from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import type { Db } from '../../platform/database/tables';
import { deliveryPromise } from './delivery-promise';
import { storedFacts, type FactsRow } from './stored-sections';

/** The contact page exists if either the seller or the care section is filled in. */
function contactIf(...shown: string[]): Partial<PublicSettings> {
  return shown.some(Boolean) ? { hasContact: true } : {};
}

function publicDelivery(delivery: ShopSettings['delivery']): Partial<PublicSettings> {
  const { fee, freeFrom, codFee, roundToRupee, days, zones } = delivery;
  const hasDays = days !== null || zones.some((zone) => zone.days !== null);
  const zonesCharge = zones.some((zone) => zone.fee !== null || zone.freeFrom !== null);
  const isSet = fee > 0 || codFee > 0 || roundToRupee || hasDays || zonesCharge;
  return isSet
    ? {
        delivery: { fee, freeFrom, codFee, hasDays, zonesCharge },
        deliveryPromise: deliveryPromise(delivery),
        needsQuote: true,
      }
    : {};
}

const PUBLIC_PARTS: {
  [Section in SettingsSection]: (value: ShopSettings[Section]) => Partial<PublicSettings>;
} = {
  identity: ({ name, logoUrl }) => ({ name, logoUrl }),
  look: (look) => ({ look }),
  seller: (seller) => ({ ...contactIf(seller.legalName, seller.address), collectsTax: collectsTax(seller) }),
  care: (care) => contactIf(...Object.values(care)),
  tax: ({ pricesIncludeTax }) => ({ pricesIncludeTax }),
  checkout: (checkout) => (Object.values(checkout).includes(true) ? { checkout } : {}),
  cod: ({ pinCodes }) => ({ checksPinCodes: pinCodes.length > 0 }),
  delivery: publicDelivery,
  accounts: (accounts) => ({ accounts }),
  pages: (texts) => ({ pages: POLICY_NAMES.filter((name) => texts[name]) }),
  returns: ({ days }) => (days ? { returnDays: days } : {}),
  alerts: () => ({}),
  analytics: (analytics) => (analytics.googleId || analytics.metaPixelId ? { analytics } : {}),
};

/** Stored beside the section, so that no page load reads a policy or a list of PIN codes. */
export function publicPartOf<Section extends SettingsSection>(
  section: Section,
  value: ShopSettings[Section],
): Partial<PublicSettings> {
  return PUBLIC_PARTS[section](value);
}

export function publicSettingsOf(rows: FactsRow[]): PublicSettings {
  return rows.reduce((settings, row) => {
    const facts = JSON.parse(row.facts) as Partial<PublicSettings>;
    // A section that was saved before it gained a field lacks that field.
    return { ...settings, ...facts, accounts: { ...settings.accounts, ...facts.accounts } };
  }, DEFAULT_PUBLIC_SETTINGS);
}

export async function readPublicSettings(db: Db): Promise<PublicSettings> {
  return publicSettingsOf(await storedFacts(db));
}

import type { Charges } from '@haat/shared-contracts/pricing/price-order';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { DAY_MS, indiaDate } from '../../platform/database/india-time';

type DeliverySettings = ShopSettings['delivery'];

export interface Delivery {
  charges: Charges;
  /** YYYY-MM-DD in India. Null until the merchant gives a number of days. */
  date: string | null;
}

/** The zone that lists the most digits of the PIN code. */
function zoneOf({ zones }: DeliverySettings, pinCode: string): DeliverySettings['zones'][number] | undefined {
  for (let length = pinCode.length; length > 0; length--) {
    const zone = zones.find(({ pinCodes }) => pinCodes.includes(pinCode.slice(0, length)));
    if (zone) return zone;
  }
  return undefined;
}

/** What a zone leaves unset, and a PIN code that is in no zone or not known, follow the shop's own figures. */
export function deliveryTo(settings: DeliverySettings, pinCode: string | undefined, now: number): Delivery {
  const zone = zoneOf(settings, pinCode ?? '');
  const days = zone?.days ?? settings.days;
  return {
    charges: {
      fee: zone?.fee ?? settings.fee,
      freeFrom: zone?.freeFrom ?? settings.freeFrom,
      codFee: settings.codFee,
      roundToRupee: settings.roundToRupee,
    },
    date: days === null ? null : indiaDate(now + days * DAY_MS),
  };
}

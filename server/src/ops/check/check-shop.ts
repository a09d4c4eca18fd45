import { appliedMigrations, pendingMigrations } from '../../platform/database/migrate';
import { schemaAfter } from '../../platform/database/schema';
import { OperatorError } from '../../platform/errors/operator-error';
import type { Runtime } from '../../platform/runtime/runtime';
import { addressesHaveADefault } from './addresses-have-a-default';
import { documentNumbersDoNotRepeat } from './document-numbers-do-not-repeat';
import { documentsAddUp } from './documents-add-up';
import { gatewayIsWhole } from './gateway-is-whole';
import { integrationsAreWhole } from './integrations-are-whole';
import { liveReleasesAreWhole } from './live-releases-are-whole';
import { offerUsesEqualTheOrders } from './offer-uses-equal-the-orders';
import { ordersAddUp } from './orders-add-up';
import { ordersTookTheirStock } from './orders-took-their-stock';
import { parcelStatesAreDispatched } from './parcel-states-are-dispatched';
import { picturesAreWhole } from './pictures-are-whole';
import { ratingsEqualTheReviews } from './ratings-equal-the-reviews';
import { refundsAddUp } from './refunds-add-up';
import type { Rule } from './rule';
import { soldEqualsTheOrders } from './sold-equals-the-orders';
import { sourceMapsAreWhole } from './source-maps-are-whole';
import { stockEqualsItsLedger } from './stock-equals-its-ledger';

const RULES: Record<string, Rule> = {
  'stock equals its ledger': stockEqualsItsLedger,
  'sold equals the orders': soldEqualsTheOrders,
  'ratings equal the reviews': ratingsEqualTheReviews,
  'addresses have a default': addressesHaveADefault,
  'orders took their stock': ordersTookTheirStock,
  'orders add up': ordersAddUp,
  'offer uses equal the orders': offerUsesEqualTheOrders,
  'only dispatched orders have a parcel state': parcelStatesAreDispatched,
  'documents add up': documentsAddUp,
  'document numbers do not repeat': documentNumbersDoNotRepeat,
  'refunds add up': refundsAddUp,
  'pictures are whole': picturesAreWhole,
  'live releases are whole': liveReleasesAreWhole,
  'source maps are whole': sourceMapsAreWhole,
  'integrations are whole': integrationsAreWhole,
  'the message gateway is whole': gatewayIsWhole,
};

/** Every fault in the shop, as of one moment. It changes nothing, and the shop may trade meanwhile. */
export function checkShop(runtime: Runtime, progress?: (line: string) => void): Promise<string[]> {
  return runtime.dialect.snapshot(runtime.db, async ({ db }) => {
    const migrations = await appliedMigrations(db, runtime.dialect);
    if (pendingMigrations(migrations).length > 0) {
      throw new OperatorError(
        'This database belongs to an older Haat, so run `haat serve` once to upgrade it.',
      );
    }
    const { tables } = await schemaAfter(migrations);
    const faults: string[][] = [];
    for (const [statement, rule] of Object.entries(RULES)) {
      progress?.(`Checking that ${statement}`);
      faults.push(await rule({ db, tables, runtime }));
    }
    return faults.flat();
  });
}

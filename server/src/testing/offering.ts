import type { Product } from '@haat/shared-contracts/catalog/product';
import { checkShop } from '../ops/check/check-shop';
import { openInvoicingShop } from './invoicing';
import { line } from './shopping';
import { ADDRESS, type Person } from './test-shop';

export type Counts = [Product, number][];

async function openOfferingShop() {
  const t = await openInvoicingShop();
  const bodyOf = (counts: Counts, fields: object) => ({
    products: counts.map((each) => line(...each)),
    ...fields,
  });
  return {
    ...t,
    offer: (fields: object) => t.send('POST', '/api/offers', fields),
    charge: (fields: object) => t.send('PUT', '/api/settings/delivery', fields),
    includeTax: (pricesIncludeTax = true) =>
      t.send('PUT', '/api/settings/tax', { pricesIncludeTax, existingPrices: 'keep' }),
    quote: async (counts: Counts, fields: object = {}, as: Person | null = null) =>
      (await t.call(as, 'POST', '/api/orders/quote', bodyOf(counts, fields))).data,
    /** Resolves to the whole reply, so that a refusal can be read. */
    place: (counts: Counts, fields: object = {}, as = t.buyer) =>
      t.call(as, 'POST', '/api/orders/place', bodyOf(counts, fields)),
    async buyerWith(mobile: string) {
      const person = await t.makePerson();
      await t.send('POST', '/api/addresses/new', { ...ADDRESS, mobile }, person);
      return person;
    },
  };
}

/** A new shop with a GSTIN for each test, which must leave it with no fault for `haat check` to find. */
export function offeringShop() {
  const t = {} as Awaited<ReturnType<typeof openOfferingShop>>;
  beforeEach(async () => void Object.assign(t, await openOfferingShop()));
  afterEach(async () => {
    jest.restoreAllMocks();
    expect(await checkShop(t.runtime).finally(t.close)).toEqual([]);
  });
  return t;
}

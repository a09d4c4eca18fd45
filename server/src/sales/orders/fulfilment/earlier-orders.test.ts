import { mobileKeyOf } from '@haat/shared-contracts/text/digits';
import { sql } from 'kysely';
import { indiaDate, startOfIndiaDate } from '../../../platform/database/india-time';
import { fulfilmentTables } from '../../../platform/database/migrations/008-fulfilment';
import { line, placeOrder, setStatus } from '../../../testing/shopping';
import { ADDRESS, testShop } from '../../../testing/test-shop';
import { countOrders } from '../order-counts';

const t = testShop();

/** Only an address abroad is stored with such numbers now. */
const MOBILES = ['+91 98765 43210', '098765-43210', '९८७६५४३२१०', 'call "Ravi" \\ ௯௧௨௩௪௫௬௭௮௯', '12345'];

test('the migration counts the orders and rejected parcels of a shop that already trades', async () => {
  const [buyer, product] = [await t.makePerson(), await t.makeProduct()];
  for (const mobile of MOBILES) {
    await t.call(buyer, 'POST', '/api/addresses/new', { ...ADDRESS, mobile, country: 'Nepal' });
    const order = (await placeOrder(t, buyer, [line(product)])).data;
    for (const status of ['Dispatched', 'Rejected']) await setStatus(t, order, status);
  }
  const { createdAt } = (await placeOrder(t, buyer, [line(product)])).data;
  const rejections = () => t.db.selectFrom('rejected_parcels').selectAll().orderBy('mobile_key').execute();
  const counted = await rejections();
  expect(counted.map((row) => row.mobile_key)).toEqual([...new Set(MOBILES.map(mobileKeyOf))].sort());

  await t.db.transaction().execute(async (trx) => {
    for (const table of ['order_counts', 'rejected_parcels'])
      await sql`delete from ${sql.table(table)}`.execute(trx);
    const fills = fulfilmentTables(t.runtime.dialect).filter((each) =>
      each.compile(trx).sql.startsWith('insert'),
    );
    for (const fill of fills) await fill.execute(trx);
  });
  expect(await rejections()).toEqual(counted);
  expect(await countOrders(t.db, { status: 'Rejected' })).toBe(5);
  const start = startOfIndiaDate(indiaDate(Date.parse(createdAt)));
  expect(await countOrders(t.db, { status: 'Order Placed', start, end: start + 86_400_000 })).toBe(1);
});

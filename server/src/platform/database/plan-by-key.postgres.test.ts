import { sql } from 'kysely';
import { withUser } from '../../core/users/accounts';
import { testShop } from '../../testing/test-shop';

const t = testShop();

async function planOfLookUp(db) {
  const { rows } = await sql`explain select 1 from orders where id = 'any'`.execute(db);
  return JSON.stringify(rows);
}

test("a buyer's transaction uses an index while the shop has few orders, and the next one plans freely", async () => {
  await sql`vacuum analyze orders`.execute(t.db);
  expect(await withUser(t.runtime, t.owner._id, planOfLookUp)).toMatch(/Index/);
  expect(await t.db.transaction().execute(planOfLookUp)).toMatch(/Seq Scan/);
});

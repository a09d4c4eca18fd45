import { sql } from 'kysely';
import { listCategories } from '../categories/categories';
import type { Db } from '../../platform/database/tables';
import { readPublicSettings } from '../../core/settings/public-settings';

/** Changes with all that a plan rests on. A sale leaves it alone, so a busy shop does not spoil plans. */
export async function catalogueStamp(db: Db): Promise<string> {
  const products = await db
    .selectFrom('products')
    // The remainder keeps the sum within 64 bits.
    .select([sql`count(*)`.as('count'), sql`cast(sum(updated_at % 1000000007) as text)`.as('times')])
    .executeTakeFirstOrThrow();
  const { pricesIncludeTax, collectsTax } = await readPublicSettings(db);
  return JSON.stringify([products, await listCategories(db), pricesIncludeTax, collectsTax]);
}

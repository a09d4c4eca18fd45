import { sql } from 'kysely';
import { readPublicSettings } from '../../core/settings/public-settings';
import type { Db } from '../../platform/database/tables';
import { listCategories } from '../categories/categories';

/** Changes whenever a product, a category or a tax setting does. A sale does not change it, so orders never outdate a plan. */
export async function catalogueStamp(db: Db): Promise<string> {
  const products = await db
    .selectFrom('products')
    // The remainder keeps the sum within 64 bits.
    .select([sql`count(*)`.as('count'), sql`cast(sum(updated_at % 1000000007) as text)`.as('times')])
    .executeTakeFirstOrThrow();
  const { pricesIncludeTax, collectsTax } = await readPublicSettings(db);
  return JSON.stringify([products, await listCategories(db), pricesIncludeTax, collectsTax]);
}

import { insertCategory } from '../../catalog/categories/categories';
import { shopKind } from '../../core/settings/shop-kind';
import type { Trx } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';

const FIRST_CATEGORIES = [
  { name: 'Fashion', description: 'Clothes, shoes and accessories for every day and every festival.' },
  { name: 'Electronics', description: 'Phones, computers, sound and cameras for work and play.' },
  { name: 'Household', description: 'Cookware, furniture and the small things that make a home.' },
];

/** Sets up a new shop, whole or not at all. A shop that exists is left alone, so a real one never becomes a demo. */
export async function initializeShop(
  runtime: Runtime,
  fillDemo?: (trx: Trx) => Promise<void>,
): Promise<void> {
  await runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lock(trx, 'founding');
    if (await shopKind(trx)) return;
    await trx
      .insertInto('shop_facts')
      .values({ name: 'kind', value: fillDemo ? 'demo' : 'real' })
      .execute();
    for (const category of FIRST_CATEGORIES) await insertCategory(trx, category);
    await fillDemo?.(trx);
  });
}

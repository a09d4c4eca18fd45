/** The releases that came with the running version of Haat, whether or not they are live. */

import type { Db } from '../../platform/database/tables';

const NAME = 'built-in-releases';

export async function readBuiltInIds(db: Db): Promise<string[]> {
  const row = await db.selectFrom('shop_facts').select('value').where('name', '=', NAME).executeTakeFirst();
  return row?.value.split(' ') ?? [];
}

export async function writeBuiltInIds(db: Db, ids: string[]): Promise<void> {
  const value = ids.join(' ');
  await db
    .insertInto('shop_facts')
    .values({ name: NAME, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

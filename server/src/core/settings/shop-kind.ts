import type { Db } from '../../platform/database/tables';

/** `demo` or `real`. Undefined until the shop has been initialized. */
export async function shopKind(db: Db): Promise<string | undefined> {
  return (await db.selectFrom('shop_facts').select('value').where('name', '=', 'kind').executeTakeFirst())
    ?.value;
}

export async function isDemoShop(db: Db): Promise<boolean> {
  return (await shopKind(db)) === 'demo';
}

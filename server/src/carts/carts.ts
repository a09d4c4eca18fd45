import type { Cart, CartLine, User } from '@haat/shared-contracts/entities';
import { LIMITS } from '@haat/shared-contracts/limits';
import { totalsOf } from '@haat/shared-contracts/money';
import type { CartInput } from '@haat/shared-contracts/schemas/order';
import { insertRows } from '../database/rows';
import type { Db, Trx } from '../database/tables';
import { timestampsOf } from '../database/timestamps';
import { resolveLines } from './resolve-lines';

/** At today's prices. Everyone has a cart, empty until they save one, and it shares their id. */
export async function getCart(db: Db, user: User): Promise<Cart> {
  const saved = await db.selectFrom('carts').selectAll().where('user_id', '=', user._id).executeTakeFirst();
  const rows = await db
    .selectFrom('cart_lines')
    .innerJoin('variants', 'variants.id', 'cart_lines.variant_id')
    .select(['product_id as product', 'variant_id as variant', 'count'])
    .where('user_id', '=', user._id)
    .orderBy('cart_lines.position')
    .execute();
  const lines = await resolveLines(db, rows);
  const products = lines.flatMap(({ goods, count }): CartLine[] =>
    goods
      ? [
          {
            product: goods.product,
            variant: goods.variant._id,
            count,
            price: goods.variant.price,
            available: goods.onSale,
          },
        ]
      : [],
  );
  return {
    _id: user._id,
    products,
    ...totalsOf(lines.flatMap(({ goods, count }) => (goods?.onSale ? [{ ...goods.variant, count }] : []))),
    userObj: { _id: user._id, username: user.username },
    ...(saved ? timestampsOf(saved) : { createdAt: user.createdAt, updatedAt: user.createdAt }),
  };
}

/** Replaces the saved lines. A cart reserves nothing, so stock is checked only by an order. */
export async function saveCart(trx: Trx, userId: string, { products }: CartInput): Promise<void> {
  const lines = (await resolveLines(trx, products)).filter((line) => line.goods);
  const now = Date.now();
  await trx
    .insertInto('carts')
    .values({ user_id: userId, created_at: now, updated_at: now })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ updated_at: now }))
    .execute();
  await trx.deleteFrom('cart_lines').where('user_id', '=', userId).execute();
  await insertRows(
    trx,
    'cart_lines',
    lines.map(({ variantId, count }, position) => ({
      user_id: userId,
      variant_id: variantId,
      position,
      count: Math.min(count, LIMITS.lineCount),
    })),
  );
}

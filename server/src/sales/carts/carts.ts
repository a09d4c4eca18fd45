import type { Cart, CartLine } from '@haat/shared-contracts/carts/cart';
import { cartLinesOf, type CartState } from '@haat/shared-contracts/carts/cart-state';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { LIMITS } from '@haat/shared-contracts/limits';
import { toPaise, toRupees, totalsOf } from '@haat/shared-contracts/money';
import type { CartInput } from '@haat/shared-contracts/orders/inputs';
import type { User } from '@haat/shared-contracts/users/user';
import { isOnSale, loadProductsFor } from '../../catalog/products/products';
import { todaysSales } from '../../catalog/sale-prices/running-sales';
import { sendWithNext } from '../../platform/database/send-with-next';
import type { Db, Row, Trx } from '../../platform/database/tables';
import { timestampsOf } from '../../platform/database/timestamps';
import { together, type Query } from '../../platform/database/together';
import { toCartProduct } from './cart-goods';
import { resolveLines, type ResolvedLine } from './resolve-lines';

interface LineRow
  extends
    Pick<Row<'cart_lines'>, 'variant_id' | 'count' | 'seen_price_paise'>,
    Pick<Row<'variants'>, 'product_id' | 'options' | 'price_paise'> {}

function lastOrderQuery(db: Db, userId: string): Query<{ id: string }> {
  return db.selectFrom('orders').select('id').where('buyer_id', '=', userId).orderBy('seq', 'desc').limit(1);
}

function linesQuery(db: Db, userId: string): Query<LineRow> {
  return db
    .selectFrom('cart_lines')
    .innerJoin('variants', 'variants.id', 'cart_lines.variant_id')
    .select(['product_id', 'variant_id', 'options', 'count', 'price_paise', 'seen_price_paise'])
    .where('user_id', '=', userId)
    .orderBy('cart_lines.position');
}

const readStateRows = together((db, userId: string) => [
  db.selectFrom('cart_lines').select(['variant_id as variantId', 'count']).where('user_id', '=', userId),
  lastOrderQuery(db, userId),
]);

const readCartRows = together((db, userId: string) => [
  db.selectFrom('carts').selectAll().where('user_id', '=', userId),
  // Before the lines: if an order lands between the two reads, a save based on this reply is refused as stale.
  lastOrderQuery(db, userId),
  linesQuery(db, userId),
]);

export async function readCartState(db: Db, userId: string): Promise<CartState> {
  const [rows, [lastOrder]] = await readStateRows(db, userId);
  return { cartLines: cartLinesOf(rows), lastOrderId: lastOrder?.id ?? null };
}

async function toLines(db: Db, rows: LineRow[], loaded: Map<string, Product>): Promise<CartLine[]> {
  const products = rows.every((row) => loaded.has(row.product_id))
    ? loaded
    : await loadProductsFor(db, rows, await todaysSales(db));
  return rows.flatMap((row): CartLine[] => {
    const stored = products.get(row.product_id);
    if (!stored) return [];
    const product = toCartProduct(stored, row.variant_id);
    const [variant] = product.variants;
    const price = variant?.price ?? toRupees(row.price_paise);
    return [
      {
        product,
        variant: row.variant_id,
        options: JSON.parse(row.options) as CartLine['options'],
        count: row.count,
        price,
        seenPrice: row.seen_price_paise === null ? price : toRupees(row.seen_price_paise),
        available: variant !== undefined && isOnSale(stored),
      },
    ];
  });
}

/** At today's prices. Everyone has a cart, empty until they save one, and it shares their id. */
export async function getCart(db: Db, user: User, loaded = new Map<string, Product>()): Promise<Cart> {
  const [[saved], [lastOrder], rows] = await readCartRows(db, user._id);
  const products = await toLines(db, rows, loaded);
  const onSale = products
    .filter((line) => line.available)
    .flatMap(({ product, count }) => product.variants.map((variant) => ({ ...variant, count })));
  return {
    _id: user._id,
    products,
    ...totalsOf(onSale),
    userObj: { _id: user._id, username: user.username },
    lastOrderId: lastOrder?.id ?? null,
    ...(saved ? timestampsOf(saved) : { createdAt: user.createdAt, updatedAt: user.createdAt }),
  };
}

/** Drops unknown variants. A removed variant stays, so that the cart can flag it. */
async function knownLines(trx: Trx, lines: ResolvedLine[]): Promise<ResolvedLine[]> {
  const missing = lines.filter((line) => !line.goods).map((line) => line.variantId);
  if (missing.length === 0) return lines;
  const rows = await trx
    .selectFrom('variants')
    .select(['id', 'product_id'])
    .where('id', 'in', missing)
    .execute();
  return lines.filter(
    (line) =>
      line.goods || rows.some((row) => row.id === line.variantId && row.product_id === line.productId),
  );
}

function seenPricePaise({ shownPrices, goods }: ResolvedLine): number | null {
  const price = shownPrices.find((shown) => shown > 0 && shown <= LIMITS.priceRupees) ?? goods?.variant.price;
  return price === undefined ? null : toPaise(price);
}

/** Replaces the saved lines. A cart reserves nothing, so stock is checked only by an order. */
export async function saveCart(trx: Trx, user: User, { products }: CartInput): Promise<Cart> {
  const userId = user._id;
  const lines = await knownLines(trx, await resolveLines(trx, products));
  const now = Date.now();
  await sendWithNext(
    trx
      .insertInto('carts')
      .values({ user_id: userId, created_at: now, updated_at: now })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ updated_at: now })),
  );
  await sendWithNext(trx.deleteFrom('cart_lines').where('user_id', '=', userId));
  const rows = lines.map((line, position) => ({
    user_id: userId,
    variant_id: line.variantId,
    position,
    count: Math.min(line.count, LIMITS.lineCount),
    seen_price_paise: seenPricePaise(line),
  }));
  if (rows.length > 0) await sendWithNext(trx.insertInto('cart_lines').values(rows));
  const loaded = lines.flatMap(({ productId, goods }) =>
    goods ? [[productId, goods.product] as const] : [],
  );
  return getCart(trx, user, new Map(loaded));
}

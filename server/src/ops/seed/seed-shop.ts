import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import type { User } from '@haat/shared-contracts/users/user';
import sharp from 'sharp';
import { insertSubCategory, listCategories } from '../../catalog/categories/categories';
import { loadProducts } from '../../catalog/products/products';
import { storePicture } from '../../core/media/pictures';
import { findByEmail, insertUser, toUser } from '../../core/users/users';
import { countOf } from '../../platform/database/count';
import type { Db, Trx } from '../../platform/database/tables';
import { OperatorError } from '../../platform/errors/operator-error';
import type { Runtime } from '../../platform/runtime/runtime';
import type { SoldLine } from '../../sales/pricing/pricing-lines';
import { DEMO_ADDRESS } from '../demo/people';
import { generatedProduct, scatter } from './generate';
import { writeOrders } from './write-orders';
import { writeProducts, type Placement } from './write-products';

/** Called after each batch with the number stored so far. */
type Progress = (done: number) => void;

/** A transaction takes a tenth of the work, within these. Large ones are faster, but keep other writers waiting. */
const BATCH = { min: 100, max: 5_000 };
const SELLER = 'seller';
const BUYERS = 100;
const YEAR_MINUTES = 365 * 24 * 60;
const SUB_CATEGORY_NAMES = ['Generated A', 'Generated B', 'Generated C', 'Generated D'];

function pick<Item>(items: Item[], number: number, salt: number): Item {
  return items[scatter(number, salt, items.length)] as Item;
}

async function inBatches(
  { db, dialect }: Runtime,
  count: number,
  progress: Progress,
  work: (trx: Trx, numbers: number[]) => Promise<unknown>,
): Promise<void> {
  const size = Math.min(BATCH.max, Math.max(BATCH.min, Math.ceil(count / 10)));
  for (let start = 0; start < count; start += size) {
    const numbers = Array.from({ length: Math.min(size, count - start) }, (_, index) => start + index);
    await db.transaction().execute(async (trx) => {
      const giveRoomBack = await dialect.makeRoom(trx);
      await work(trx, numbers);
      await giveRoomBack();
    });
    progress(start + numbers.length);
  }
}

function emailOf(name: string): string {
  return `${name.replace(' ', '')}@seed.example`;
}

/** Nobody can log in as one. */
async function generatedUser(db: Db, name: string): Promise<User> {
  const email = emailOf(name);
  await insertUser(db, { username: `Generated ${name}`, email, passwordHash: null });
  const row = await findByEmail(db, email);
  if (!row) throw new Error(`${email} was deleted while seeding`);
  return toUser(row);
}

async function generatedPlacements(db: Db): Promise<Placement[]> {
  const placements = [];
  for (const category of await listCategories(db)) {
    for (const name of SUB_CATEGORY_NAMES) {
      const subCategory =
        category.subCategories.find((existing) => existing.name === name) ??
        (await insertSubCategory(db, category._id, { name, description: 'Generated products' }));
      placements.push({ category, subCategory });
    }
  }
  return placements;
}

async function seedProducts(runtime: Runtime, count: number, progress: Progress): Promise<void> {
  const { db, dialect, files } = runtime;
  const seller = await generatedUser(db, SELLER);
  const placements = await generatedPlacements(db);
  const blank = sharp({ create: { width: 720, height: 800, channels: 3, background: '#e4ebdf' } });
  const imageUrl = await storePicture(files, await blank.webp().toBuffer());
  const before = await countOf(db.selectFrom('products'));
  await inBatches(runtime, count, progress, (trx, numbers) => {
    const inputs = numbers.map((number) => ({
      ...generatedProduct(before + number),
      ...pick(placements, before + number, 6),
      imageUrl,
    }));
    return writeProducts(trx, dialect, inputs, seller._id);
  });
}

/** Throws if the lines want more of a variant than there is. */
function requireStock(lines: SoldLine[]): void {
  const left = new Map<string, number>();
  for (const { product, variant, count } of lines) {
    const stock = (left.get(variant._id) ?? variant.quantity) - count;
    if (stock < 0) {
      throw new OperatorError(
        `${product.title} has too little stock for more orders, so restock or delete it.`,
      );
    }
    left.set(variant._id, stock);
  }
}

/** Orders take only generated products, so a shop's own stock is never touched. They span the past year. */
async function seedOrders(runtime: Runtime, count: number, progress: Progress): Promise<void> {
  const { db, dialect } = runtime;
  const seller = await findByEmail(db, emailOf(SELLER));
  const goods = await db
    .selectFrom('products')
    .select('id')
    .where('created_by', '=', seller?.id ?? '')
    .where('archived_at', 'is', null)
    .orderBy('seq')
    .execute();
  if (!seller || goods.length === 0) {
    throw new OperatorError('Orders need generated products, so add --products with a number above 0.');
  }
  const buyers: User[] = [];
  for (let number = 1; number <= Math.min(BUYERS, count); number++) {
    buyers.push(await generatedUser(db, `buyer ${number}`));
  }

  const now = Date.now();
  const idsOf = (number: number): string[] => [
    ...new Set([7, 8, 9].slice(number % 3).map((salt) => pick(goods, number, salt).id)),
  ];
  await inBatches(runtime, count, progress, async (trx, numbers) => {
    const ids = [...new Set(numbers.flatMap(idsOf))];
    await dialect.lockRows(trx, 'products', ids);
    const stored = await loadProducts(trx, ids);
    const orders = numbers.map((number) => {
      const buyer = pick(buyers, number, 10);
      const products = idsOf(number).flatMap((id) => stored.get(id) ?? []);
      return {
        buyer,
        address: { ...DEMO_ADDRESS, name: buyer.username },
        lines: products.flatMap((product) =>
          product.variants.slice(0, 1).map((variant) => ({ product, variant, count: number % 5 ? 1 : 2 })),
        ),
        placedAt: now - Math.floor(YEAR_MINUTES * (1 - (number + 1) / count)) * 60_000,
        status: pick([...ORDER_STATUSES], number, 11),
      };
    });
    requireStock(orders.flatMap(({ lines }) => lines));
    await writeOrders(trx, dialect, orders, seller.id);
  });
}

/** Adds generated products and orders to whatever the shop has. Each batch is stored whole or not at all. */
export async function seedShop(
  runtime: Runtime,
  { products, orders }: { products: number; orders: number },
  progress: (kind: 'products' | 'orders', done: number) => void = () => undefined,
): Promise<void> {
  if (products > 0) await seedProducts(runtime, products, (done) => progress('products', done));
  if (orders > 0) await seedOrders(runtime, orders, (done) => progress('orders', done));
}

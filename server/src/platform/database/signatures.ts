import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Db } from './tables';

/** Made on first use and kept in the database, so every process has the same one. */
async function signingSecret(db: Db, name: string): Promise<string> {
  const stored = db.selectFrom('shop_facts').select('value').where('name', '=', name);
  const known = await stored.executeTakeFirst();
  if (known) return known.value;
  await db
    .insertInto('shop_facts')
    .values({ name, value: randomBytes(32).toString('hex') })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute();
  return (await stored.executeTakeFirstOrThrow()).value;
}

/** Each purpose has a secret of its own. */
export async function sign(db: Db, purpose: 'preview' | 'order-link', claim: string): Promise<Buffer> {
  return createHmac('sha256', await signingSecret(db, `${purpose}-secret`))
    .update(claim)
    .digest();
}

/** Compares in constant time. */
export function signatureMatches(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

import { orderReference } from '@haat/shared-contracts/orders/reference';
import type { Dialect } from '../../platform/database/dialect';
import { newId } from '../../platform/database/ids';
import type { Trx } from '../../platform/database/tables';

const ENDINGS = 2 ** 20;
/** Odd, so multiplying by it maps the endings one to one. */
const STRIDE = 648_055;

/** The last five digits, which make the reference, differ across any 2^20 consecutive sequence numbers. */
export function newOrderId(sequence: number): string {
  const ending = ((sequence % ENDINGS) * STRIDE) % ENDINGS;
  return newId().slice(0, 19) + ending.toString(16).padStart(5, '0');
}

/** The next order's sequence number, above `after`, and its id. Skips a number whose reference would need a prefix. */
export async function nextOrderId(
  trx: Trx,
  dialect: Pick<Dialect, 'nextOrderNumber'>,
  after = 0,
): Promise<{ seq: number; id: string }> {
  // SQLite offers the same number until an order is written with it.
  const seq = Math.max(after + 1, await dialect.nextOrderNumber(trx));
  const id = newOrderId(seq);
  return id.toUpperCase().endsWith(orderReference(id)) ? { seq, id } : nextOrderId(trx, dialect, seq);
}

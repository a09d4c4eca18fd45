import { toRupees } from '@haat/shared-contracts/money';
import {
  NO_CHARGES,
  priceOrder,
  shortfallPaise,
  type OrderPrice,
} from '@haat/shared-contracts/pricing/price-order';
import { rateAt } from '@haat/shared-contracts/tax/tax-rules';
import { insertRows } from '../../platform/database/rows';
import type { Db, Trx } from '../../platform/database/tables';
import { discountableLine, type SoldLine, type TaxedLine } from '../pricing/pricing-lines';
import { priceColumns, storedLinePrice } from '../pricing/stored-price';
import { updateOrder } from './edit-order';
import { readOrderTerms } from './order-terms';
import { copyLines, fingerprintOfSold } from './record-order';

/**
 * What an order would cost with these lines, under the offer and the charges that it was placed with. A variant that
 * it already has keeps its price. `offerLapsed` is true if the lines fall short of the offer, which then gives nothing.
 */
export async function repriceOrder(
  db: Db,
  orderId: string,
  lines: TaxedLine[],
): Promise<{ price: OrderPrice; offerLapsed: boolean }> {
  const ordered = await db.selectFrom('order_lines').selectAll().where('order_id', '=', orderId).execute();
  const priced = lines.map((sold) => {
    const line = discountableLine(sold);
    const row = ordered.find(({ variant_id }) => variant_id === sold.variant._id);
    if (!row) return line;
    const { pricePaise, taxIncluded, taxRate, discountPaise } = storedLinePrice(row);
    // The stored rate of a discounted line may be that of its lower value.
    const rate = discountPaise > 0 ? rateAt(line.taxRule, toRupees(pricePaise), taxIncluded) : taxRate;
    return { ...line, pricePaise, taxIncluded, taxRate: rate };
  });
  const { offer, charges = NO_CHARGES } = await readOrderTerms(db, orderId);
  return {
    price: priceOrder(priced, charges, offer?.terms),
    offerLapsed: offer !== undefined && shortfallPaise(offer.terms, priced) !== 0,
  };
}

/** Writes new lines and their price into a locked order that has no document. It moves no stock. */
export async function replaceLines(
  trx: Trx,
  orderId: string,
  lines: SoldLine[],
  price: OrderPrice,
): Promise<void> {
  await trx.deleteFrom('order_lines').where('order_id', '=', orderId).execute();
  await insertRows(trx, 'order_lines', copyLines(orderId, lines, price));
  await updateOrder(trx, orderId, { ...priceColumns(price), changed_fingerprint: fingerprintOfSold(lines) });
}

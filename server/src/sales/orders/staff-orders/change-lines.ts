import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { formatRupees, toPaise, toRupees } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { describeLineChange } from '@haat/shared-contracts/staff-orders/describe-line-change';
import type { OrderLinesInput } from '@haat/shared-contracts/staff-orders/inputs';
import { moveStock } from '../../../catalog/stock/stock-ledger';
import { recordAudit } from '../../../core/audit/record-audit';
import type { Trx } from '../../../platform/database/tables';
import { Refusal } from '../../../platform/errors/refusal';
import { hooks } from '../../../platform/events/wiring';
import type { Runtime } from '../../../platform/runtime/runtime';
import { withdrawInvoice } from '../../invoices/withdraw-invoice';
import { dropOffer } from '../../offers/offer-uses';
import { removeConfirmation } from '../confirmation/confirmation';
import { addToTimeline, auditName, updateOrder, withOrder, type Editor } from '../edit-order';
import { tellBuyer } from '../mail/tell-buyer';
import { orderSearchText } from '../record-order';
import { replaceLines, repriceOrder } from '../reprice-order';
import { checkNewLines, lineChanges, type LineChange } from './changed-lines';

async function settleStock(trx: Trx, orderId: string, changes: LineChange[], actorId: string): Promise<void> {
  const moves = changes.map(({ productId, variantId, from, to }) => ({
    productId,
    variantId,
    orderId,
    change: from - to,
  }));
  const taken = moves.filter(({ change }) => change < 0);
  const freed = moves.filter(({ change }) => change > 0);
  if (taken.length > 0) await moveStock(trx, taken, 'order', actorId);
  if (freed.length > 0) await moveStock(trx, freed, 'order-undone', actorId);
}

/** Records the change on the timeline and in the audit log, and tells the buyer. */
async function announce(
  trx: Trx,
  order: Order,
  changes: LineChange[],
  grandTotal: number,
  editor: Editor,
): Promise<void> {
  const lines = changes.map(({ name, from, to }) => ({ name, from, to }));
  await addToTimeline(trx, order._id, editor._id, { itemsChanged: { lines, grandTotal } });
  await recordAudit(trx, editor, {
    action: 'order.lines',
    subjectId: order._id,
    summary: `Changed the items of ${auditName(order)}`,
    before: { items: lines.map(({ name, from }) => `${from} × ${name}`), grandTotal: order.grandTotal },
    after: { items: lines.map(({ name, to }) => `${to} × ${name}`), grandTotal },
  });
  const subject = `Order ${orderReference(order._id)} has been changed`;
  const toPay = `You now pay ${formatRupees(grandTotal)} in cash.`;
  await tellBuyer(trx, order, {
    subject,
    paragraphs: [...lines.map(describeLineChange), toPay],
    line: `${subject}. ${toPay}`,
  });
}

/**
 * The order keeps the prices and the charges that it was placed under, and its offer while the lines qualify. Added
 * goods are at today's prices.
 */
export function changeLines(
  runtime: Runtime,
  id: string,
  input: OrderLinesInput,
  editor: Editor,
  basedOn?: BasedOn,
): Promise<Order> {
  const { dialect } = runtime;
  return withOrder(runtime, id, editor, basedOn, async (trx, order) => {
    const productIds = [
      ...order.products.map(({ _id }) => _id),
      ...input.products.map(({ product }) => product),
    ];
    await dialect.lockRows(trx, 'products', productIds);
    const lines = await checkNewLines(trx, order, input.products);
    const changes = lineChanges(order, lines);
    if (changes.length === 0) return;

    const { price, offerLapsed } = await repriceOrder(trx, id, lines);
    const grandTotal = toRupees(price.grandTotalPaise);
    if (input.grandTotal !== undefined && toPaise(input.grandTotal) !== price.grandTotalPaise) {
      throw new Refusal(409, `With these items, the grand total is now ${formatRupees(grandTotal)}`);
    }
    await replaceLines(trx, id, lines, price);
    const goods = lines.map(({ product }) => product);
    await updateOrder(trx, id, { search_text: orderSearchText(order.orderBy, order.shippingAddress, goods) });
    await settleStock(trx, id, changes, editor._id);
    if (offerLapsed) await dropOffer(trx, id);
    await removeConfirmation(trx, id);
    await announce(trx, order, changes, grandTotal, editor);
    await withdrawInvoice(trx, dialect, id);
    await hooks().settleDocuments(trx, dialect, id);
  });
}

import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { toRupees } from '@haat/shared-contracts/money';
import type { ReturnInput } from '@haat/shared-contracts/orders/inputs';
import type { Order } from '@haat/shared-contracts/orders/order';
import { refundFor } from '@haat/shared-contracts/pricing/price-order';
import { moveStock } from '../../../catalog/stock/stock-ledger';
import { recordAudit } from '../../../core/audit/record-audit';
import type { Dialect } from '../../../platform/database/dialect';
import { newId } from '../../../platform/database/ids';
import { insertRows } from '../../../platform/database/rows';
import type { Db, Row, Trx } from '../../../platform/database/tables';
import { invalid, Refusal } from '../../../platform/errors/refusal';
import { hooks, raise } from '../../../platform/events/wiring';
import { requireUnchanged } from '../../../platform/http/require-unchanged';
import type { Runtime } from '../../../platform/runtime/runtime';
import { storedLinePrice } from '../../pricing/stored-price';
import { recordPayment } from '../../refunds/pay-refund';
import { getRefund } from '../../refunds/refunds';
import { requireNoOpenRequest } from '../../returns/return-requests';
import { auditName, updateOrder, withOrder, type Editor } from '../edit-order';

interface ReturningLine {
  line: Row<'order_lines'>;
  name: string;
  /** How many had come back already. */
  earlier: number;
  count: number;
}

export function returnedLines(db: Db, orderId: string): Promise<{ position: number; count: number }[]> {
  return db
    .selectFrom('order_returns')
    .innerJoin('return_lines', 'return_id', 'order_returns.id')
    .select(['position', 'count'])
    .where('order_id', '=', orderId)
    .execute();
}

function total(rows: { count: number }[]): number {
  return rows.reduce((sum, { count }) => sum + count, 0);
}

/** Checks the counts against the order. Inputs for the same variant are added together. */
async function checkLines(trx: Trx, orderId: string, inputs: ReturnInput['lines']): Promise<ReturningLine[]> {
  const lines = await trx
    .selectFrom('order_lines')
    .selectAll()
    .where('order_id', '=', orderId)
    .orderBy('position')
    .execute();
  const unknownIndex = inputs.findIndex(({ variant }) => !lines.some((line) => line.variant_id === variant));
  if (unknownIndex >= 0) throw invalid(`lines[${unknownIndex}].variant`, 'Variant is not one of this order');
  const returned = await returnedLines(trx, orderId);

  return lines.flatMap((line) => {
    const count = total(inputs.filter(({ variant }) => variant === line.variant_id));
    const earlier = total(returned.filter(({ position }) => position === line.position));
    const name = lineName(line.title, JSON.parse(line.options) as Record<string, string>);
    const left = line.count - earlier;
    if (count > left) {
      const reason =
        left === 0 ? `All of ${name} has been returned already` : `Only ${left} of ${name} can be returned`;
      throw new Refusal(409, reason);
    }
    return count > 0 ? [{ line, name, earlier, count }] : [];
  });
}

function amountsOf({ line, earlier, count }: ReturningLine): { taxable_paise: number; tax_paise: number } {
  const { taxablePaise, taxPaise } = refundFor(storedLinePrice(line), earlier, count);
  return { taxable_paise: taxablePaise, tax_paise: taxPaise };
}

/** Returns the names of the lines whose product is archived. Those are restocked too. */
async function restock(
  trx: Trx,
  dialect: Dialect,
  returning: ReturningLine[],
  actorId: string,
): Promise<string[]> {
  const moves = returning.map(({ line, count }) => ({
    productId: line.product_id,
    variantId: line.variant_id,
    change: count,
    orderId: line.order_id,
  }));
  await dialect.lockRows(
    trx,
    'products',
    moves.map(({ productId }) => productId),
  );
  await moveStock(trx, moves, 'return', actorId);
  const archived = await trx
    .selectFrom('variants')
    .innerJoin('products', 'products.id', 'variants.product_id')
    .select('variants.id')
    .where(
      'variants.id',
      'in',
      moves.map(({ variantId }) => variantId),
    )
    .where('archived_at', 'is not', null)
    .execute();
  return returning
    .filter(({ line }) => archived.some(({ id }) => id === line.variant_id))
    .map(({ name }) => name);
}

/** What each line's pieces would refund, in paise and in the order's own sequence. It writes nothing. */
export async function returnValues(
  trx: Trx,
  orderId: string,
  lines: ReturnInput['lines'],
): Promise<{ variant: string; count: number; paise: number }[]> {
  return (await checkLines(trx, orderId, lines)).map((each) => {
    const { taxable_paise, tax_paise } = amountsOf(each);
    return { variant: each.line.variant_id, count: each.count, paise: taxable_paise + tax_paise };
  });
}

/** Records a return of a locked, delivered order, with its stock, audit entry and credit note. */
export async function applyReturn(
  trx: Trx,
  dialect: Dialect,
  order: Order,
  input: Pick<ReturnInput, 'lines' | 'restock' | 'refundNote'>,
  editor: Editor,
): Promise<{ id: string; offSale: string[] }> {
  const orderId = order._id;
  const returning = await checkLines(trx, orderId, input.lines);
  const id = newId();
  await insertRows(trx, 'order_returns', [
    {
      id,
      order_id: orderId,
      restocked: input.restock ? 1 : 0,
      refund_note: input.refundNote,
      actor_id: editor._id,
      created_at: Date.now(),
    },
  ]);
  const rows = returning.map((each) => ({
    return_id: id,
    position: each.line.position,
    count: each.count,
    ...amountsOf(each),
  }));
  await insertRows(trx, 'return_lines', rows);
  const offSale = input.restock ? await restock(trx, dialect, returning, editor._id) : [];
  await updateOrder(trx, orderId);
  await raise(trx, 'order.changed', { orderId });
  await recordAudit(trx, editor, {
    action: 'order.return',
    subjectId: orderId,
    summary: `Recorded a return on ${auditName(order)}`,
    before: { returned: returning.map(({ name, earlier }) => `${earlier} × ${name}`) },
    after: {
      returned: returning.map(({ name, earlier, count }) => `${earlier + count} × ${name}`),
      restocked: input.restock,
      refund: toRupees(rows.reduce((sum, row) => sum + row.taxable_paise + row.tax_paise, 0)),
    },
  });
  await hooks().settleDocuments(trx, dialect, orderId);
  return { id, offSale };
}

/**
 * The order stays Delivered. `offSale` names the restocked lines whose product is archived. Besides the order's
 * fields, `basedOn` may hold `returnedPieces`: how many had come back already.
 */
export async function recordReturn(
  runtime: Runtime,
  orderId: string,
  input: ReturnInput,
  editor: Editor,
  basedOn?: BasedOn,
): Promise<{ order: Order; offSale: string[] }> {
  let offSale: string[] = [];
  const order = await withOrder(runtime, orderId, editor, undefined, async (trx, before) => {
    const returnedPieces = total(await returnedLines(trx, orderId));
    requireUnchanged(basedOn, { ...before, returnedPieces }, 'order');
    if (before.orderStatus !== 'Delivered')
      throw new Refusal(409, 'Only a delivered order can have a return');
    if (input.expectedVersion !== undefined && input.expectedVersion !== before.__v) {
      throw new Refusal(
        409,
        'This order has changed meanwhile. Check its timeline before you record the return.',
      );
    }
    await requireNoOpenRequest(trx, orderId);
    const applied = await applyReturn(trx, runtime.dialect, before, input, editor);
    offSale = applied.offSale;
    if (input.refundPaid) await recordPayment(trx, before, await getRefund(trx, applied.id), '', editor);
  });
  return { order, offSale };
}

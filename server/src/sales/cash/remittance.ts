/** Previews and applies a courier's sheet of the cash that it has paid over. */

import type { SheetOutcome, SheetRow } from '@haat/shared-contracts/couriers/couriers';
import type { RemittanceQuery } from '@haat/shared-contracts/couriers/inputs';
import { REMITTANCE_COLUMNS, type RemittanceColumn } from '@haat/shared-contracts/couriers/sheet-columns';
import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import { counted } from '@haat/shared-contracts/text/counted';
import { recordAudit } from '../../core/audit/record-audit';
import { newId } from '../../platform/database/ids';
import { insertRows } from '../../platform/database/rows';
import type { Db, Row } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { spellDate } from '../../platform/tabular/dates';
import { matchOrders, trackingKey } from '../couriers/match-orders';
import {
  IDENTIFYING_HEADERS,
  readCourierSheet,
  type CourierSheet,
  type SheetKind,
} from '../couriers/read-courier-sheet';
import { outcomeOf, requireAsPreviewed } from '../couriers/sheet-outcome';
import type { Editor } from '../orders/edit-order';
import { CASH_LOCK, duePaise, paymentsOf } from './order-cash';

const REMITTANCE: SheetKind<RemittanceColumn> = {
  labels: REMITTANCE_COLUMNS,
  headers: {
    ...IDENTIFYING_HEADERS,
    // Not COD Amount or Amount, which reports also have for cash that has not been paid over.
    amount:
      'remitted amount, amount remitted, remittance amount, cod remitted, remitted, amount paid, paid amount',
    paidOn: 'cod remittance date, remittance date, remitted on, remitted date, payment date, paid on',
    batch: 'crf id, crf, remittance id, remittance number, remittance no',
    utr: 'utr no, utr, utr number, bank reference, bank ref no, transaction id',
  },
  needs: 'amount',
  numbers: ['amount'],
};

type Payment = Pick<
  Row<'cash_payments'>,
  'order_id' | 'amount_paise' | 'paid_on' | 'batch' | 'utr' | 'by_hand'
>;

const rupees = (paise: number): string => formatRupees(toRupees(paise));

const swapDayAndMonth = (date: string): string => date.replace(/-(\d\d)-(\d\d)$/, '-$2-$1');

/**
 * One payment comes again on each item's row, in overlapping files, and in both the report and the remittance sheet,
 * not always with the same columns. So two are compared by the best thing that both have.
 */
function isSamePayment(a: Payment, b: Payment): boolean {
  if (Math.sign(a.amount_paise) !== Math.sign(b.amount_paise)) return false;
  const shared = (['batch', 'utr'] as const).filter((key) => a[key] && b[key]);
  if (shared.length > 0) return shared.some((key) => trackingKey(a[key]) === trackingKey(b[key]));
  if (a.by_hand === 1 || !a.paid_on || !b.paid_on || a.paid_on === b.paid_on) return true;
  // A spreadsheet may save 5 December as 12/5, which is then read as 12 May.
  return a.amount_paise === b.amount_paise && a.paid_on === swapDayAndMonth(b.paid_on);
}

function describe(order: Row<'orders'>, { amount_paise, paid_on }: Payment, paidInAll: number): string {
  const balance = duePaise(order) - paidInAll;
  const standing =
    balance === 0
      ? 'Paid in full'
      : balance > 0
        ? `Short by ${rupees(balance)}`
        : `Overpaid by ${rupees(-balance)}`;
  const day = paid_on && ` on ${spellDate(paid_on)}`;
  const status = order.status === 'Delivered' ? '' : `. The order is ${order.status}`;
  return `${rupees(amount_paise)}${day}. ${standing}${status}`;
}

async function planPayments(
  db: Db,
  sheet: CourierSheet<RemittanceColumn>,
): Promise<{ outcome: SheetOutcome; payments: Payment[] }> {
  const { cells } = sheet;
  const { orders, leftOut: rows } = await matchOrders(db, sheet, (line) => ({
    amount_paise: cells.paise(line, 'amount'),
    paid_on: cells.date(line, 'paidOn'),
    batch: cells.code(line, 'batch'),
    utr: cells.code(line, 'utr'),
  }));
  const stored = await paymentsOf(
    db,
    orders.map(({ order }) => order.id),
  );
  const payments: Payment[] = [];
  for (const { order, entries } of orders) {
    const known: (Payment & { row?: number })[] = [...(stored.get(order.id) ?? [])];
    const told = new Set<string>();
    for (const { row, amount_paise, paid_on, batch, utr } of entries) {
      const payment: Payment = { order_id: order.id, amount_paise, paid_on, batch, utr, by_hand: 0 };
      const tell = (outcome: SheetRow['outcome'], text: string): void => {
        if (!told.has(text)) rows.push({ row, orderId: order.id, outcome, text });
        told.add(text);
      };
      const alike = known.filter((other) => isSamePayment(other, payment));
      const earlier = alike.find((other) => other.amount_paise === amount_paise) ?? alike[0];
      if (amount_paise === 0) tell('same', 'Nothing has been paid yet');
      else if (!earlier) {
        payments.push(payment);
        known.push({ ...payment, row });
        const paidInAll = known.reduce((sum, each) => sum + each.amount_paise, 0);
        tell('change', describe(order, payment, paidInAll));
      } else if (earlier.amount_paise !== amount_paise) {
        const where = earlier.row ? `in row ${earlier.row}` : 'on record';
        tell(
          'left-out',
          `This payment is ${rupees(amount_paise)} here, but ${rupees(earlier.amount_paise)} ${where}`,
        );
      } else if (!earlier.row) tell('same', `${rupees(amount_paise)} is already recorded`);
    }
  }
  return { outcome: outcomeOf(sheet, rows), payments };
}

export async function previewRemittance(db: Db, file: Buffer, query: RemittanceQuery): Promise<SheetOutcome> {
  return (await planPayments(db, await readCourierSheet(file, REMITTANCE, query))).outcome;
}

/** All of the file's new payments are recorded, or none. */
export async function applyRemittance(
  { db, dialect }: Runtime,
  file: Buffer,
  query: RemittanceQuery & { version?: string },
  editor: Editor,
): Promise<SheetOutcome> {
  const sheet = await readCourierSheet(file, REMITTANCE, query);
  return db.transaction().execute(async (trx) => {
    await dialect.lock(trx, CASH_LOCK);
    const { outcome, payments } = await planPayments(trx, sheet);
    requireAsPreviewed(outcome, query.version);
    if (payments.length === 0) return outcome;
    const recorded = { actor_id: editor._id, created_at: Date.now() };
    await insertRows(
      trx,
      'cash_payments',
      payments.map((payment) => ({ ...payment, ...recorded, id: newId() })),
    );
    const total = payments.reduce((sum, { amount_paise }) => sum + amount_paise, 0);
    await recordAudit(trx, editor, {
      action: 'cash.remittance',
      subjectId: 'cash',
      summary: `Recorded ${counted(payments.length, 'payment')} from a remittance sheet, ${rupees(total)} in all`,
    });
    return outcome;
  });
}

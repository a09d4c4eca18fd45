import { lineName } from '@haat/shared-contracts/catalog/variants';
import type { Order, OrderLine } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { counted } from '@haat/shared-contracts/text/counted';
import type { Paper } from '../../platform/pdf/paper';
import { INK, type Text } from '../../platform/pdf/text';
import { sumOf } from '../invoices/document';
import { dateOf, label } from '../invoices/print/parts';
import { itemCells } from '../invoices/print/print-slips';
import type { PackingBatch } from './packing-batch';

interface Pick {
  line: OrderLine;
  count: number;
  /** Such as 7F3A2×2. */
  orders: string[];
}

const byName = new Intl.Collator('en-IN', { numeric: true }).compare;

/** One for each variant, in order of name, so that a product's sizes are fetched together. */
function picksFor(orders: Order[]): Pick[] {
  const picks = new Map<string, Pick>();
  for (const order of orders) {
    for (const line of order.products) {
      const pick = picks.get(line.variant) ?? { line, count: 0, orders: [] };
      pick.count += line.count;
      pick.orders.push(orderReference(order._id) + (line.count > 1 ? `×${line.count}` : ''));
      picks.set(line.variant, pick);
    }
  }
  const nameOf = ({ line }: Pick): string => lineName(line.title, line.options);
  return [...picks.values()].sort((a, b) => byName(nameOf(a), nameOf(b)));
}

async function printWarning(paper: Paper, heading: string, orders: string[]): Promise<void> {
  if (orders.length === 0) return;
  const texts = [{ text: heading, size: 10, bold: true }, { text: orders.join(', ') }];
  await paper.row([{ texts }], { boxed: true, padding: 6 });
  paper.space(12);
}

export async function printPickList(paper: Paper, { seller, parcels, closed }: PackingBatch): Promise<void> {
  const picks = picksFor(parcels.map(({ order }) => order));
  const title: Text[] = [
    {
      text: `${counted(parcels.length, 'order')}, ${counted(sumOf(picks, 'count'), 'piece')}`,
      size: 16,
      bold: true,
      shrink: true,
    },
    { text: `Printed on ${dateOf(Date.now())}` },
  ];
  await paper.row(
    [
      { texts: [{ text: seller.shopName, size: 16, bold: true }, label('Pick list')] },
      { texts: title, width: 220, align: 'right' },
    ],
    { rule: INK, padding: 8 },
  );
  paper.space(12);
  await printWarning(
    paper,
    'Left out. Do not pack these',
    closed.map(({ _id, orderStatus }) => `${orderReference(_id)} (${orderStatus})`),
  );
  await printWarning(
    paper,
    'These have a slip, but no invoice yet',
    parcels.filter(({ invoice }) => !invoice).map(({ order }) => orderReference(order._id)),
  );
  await paper.table(
    [
      { header: 'Qty', width: 46 },
      { header: 'Item' },
      { header: 'SKU', width: 120 },
      { header: 'Orders', width: 160 },
    ],
    picks.map(({ line, count, orders }) => [
      [{ text: String(count), size: 12, bold: true, shrink: true }],
      ...itemCells(line),
      [{ text: orders.join(', ') }],
    ]),
  );
}

import { formatRupees } from '@haat/shared-contracts/money';
import { cashToCollect } from '@haat/shared-contracts/orders/cash-to-collect';
import type { Order, OrderLine } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { Paper } from '../../../platform/pdf/paper';
import { INK, type Text } from '../../../platform/pdf/text';
import type { Seller } from '../document';
import { addressLines, dateOf, label, named } from './parts';

/** A slip printed again for a closed order must not tell the courier to collect money. */
function collection(order: Order): [string, string] {
  if (!STATUS_RULES[order.orderStatus].onItsWay)
    return [order.orderStatus.toUpperCase(), 'Nothing to collect'];
  const cash = cashToCollect(order);
  return cash > 0
    ? ['CASH ON DELIVERY\nAmount to collect', formatRupees(cash)]
    : ['PREPAID', 'Nothing to collect'];
}

/** The cells of the columns Item and SKU. */
export function itemCells({ title, options, sku }: OrderLine): Text[][] {
  const chosen = Object.entries(options).map(([name, value]) => `${name}: ${value}`);
  return [
    [
      { text: title, size: 9.5 },
      { text: chosen.join(' · '), bold: true },
    ],
    [{ text: sku ?? '', size: 9.5 }],
  ];
}

function lineCells(line: OrderLine, index: number): Text[][] {
  return [
    [{ text: String(index + 1), size: 9.5, shrink: true }],
    ...itemCells(line),
    [{ text: String(line.count), size: 9.5, bold: true, shrink: true }],
  ];
}

async function printSlip(paper: Paper, seller: Seller, order: Order): Promise<void> {
  const { shippingAddress: address, products } = order;
  const title: Text[] = [
    { text: `Order ${orderReference(order._id)}`, size: 16, bold: true, shrink: true },
    { text: `Placed on ${dateOf(Date.parse(order.createdAt))}` },
  ];
  await paper.row(
    [
      { texts: [{ text: seller.shopName, size: 16, bold: true }, label('Packing slip')] },
      { texts: [], barcode: orderReference(order._id), width: 160 },
      { texts: title, width: 140, align: 'right' },
    ],
    { rule: INK, padding: 8 },
  );

  const to: Text[] = [
    label('To'),
    { text: address.name || order.orderBy.username, size: 15, bold: true },
    { text: addressLines(address), size: 12 },
    { text: named('Mobile', address.mobile), size: 12, bold: true },
  ];
  const from: Text[] = [
    label('From'),
    { text: seller.legalName, size: 10, bold: true },
    { text: [seller.address, named('State', seller.state), seller.contact].join('\n') },
    {
      text: `${named('Courier', order.courier)}\n${named('Tracking number', order.trackingNumber)}`,
      size: 10,
      bold: true,
    },
  ];
  await paper.row([{ texts: to }, { texts: from, width: 190 }], { padding: 12 });

  const [heading, amount] = collection(order);
  await paper.row(
    [
      { texts: [{ text: heading, size: 14, bold: true }], width: 190 },
      { texts: [{ text: amount, size: 30, bold: true, shrink: true }], align: 'right' },
    ],
    { boxed: true, padding: 8 },
  );
  paper.space(16);

  await paper.table(
    [
      { header: '#', width: 26 },
      { header: 'Item' },
      { header: 'SKU', width: 140 },
      { header: 'Qty', width: 46, align: 'right' },
    ],
    products.map(lineCells),
  );
  const pieces = products.reduce((sum, line) => sum + line.count, 0);
  await paper.row([{ texts: [{ text: `Pieces in all: ${pieces}`, size: 9.5, bold: true }], align: 'right' }]);
}

/** Starts on a new page. */
export function addSlip(paper: Paper, seller: Seller, order: Order): Promise<void> {
  return paper.section(`Packing slip · Order ${orderReference(order._id)}`, () =>
    printSlip(paper, seller, order),
  );
}

export async function printSlips(seller: Seller, orders: Order[]): Promise<Buffer> {
  const paper = new Paper('Packing slips', Date.now());
  for (const order of orders) await addSlip(paper, seller, order);
  return paper.finish();
}

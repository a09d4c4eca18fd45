import { variantName } from '@haat/shared-contracts/catalog/variants';
import { toPaise, toRupees } from '@haat/shared-contracts/money';
import type { OrderFilters } from '@haat/shared-contracts/orders/inputs';
import type { Order, OrderLine } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { INDIA_OFFSET_MS } from '../../platform/database/india-time';
import { groupBy } from '../../platform/database/rows';
import type { Db } from '../../platform/database/tables';
import { pagesOf } from '../../platform/http/pages-of';
import type { Cell } from '../../platform/tabular/write-csv';
import { orderList } from '../orders/orders';

interface Returned {
  count: number;
  taxable_paise: number;
  tax_paise: number;
}

interface Sold {
  order: Order;
  line: OrderLine;
  isFirst: boolean;
  returns: Returned[];
}

function indiaTime(instant: string): string {
  return new Date(Date.parse(instant) + INDIA_OFFSET_MS).toISOString().slice(0, 16).replace('T', ' ');
}

function onFirstLine(amount: 'delivery' | 'codFee' | 'chargesTax' | 'roundOff'): (sold: Sold) => Cell {
  return ({ order, isFirst }) => (isFirst ? order[amount] : 0);
}

/** An amount is the line's own, or is on the order's first line only, so a column's sum counts nothing twice. */
const COLUMNS: Record<string, (sold: Sold) => Cell> = {
  'Order ID': ({ order }) => order._id,
  'Placed (IST)': ({ order }) => indiaTime(order.createdAt),
  Status: ({ order }) => order.orderStatus,
  Buyer: ({ order }) => order.orderBy.username,
  SKU: ({ line }) => line.sku,
  Title: ({ line }) => line.title,
  Variant: ({ line }) => variantName(line.options),
  Brand: ({ line }) => line.brand,
  Category: ({ line }) => line.categoryName,
  Quantity: ({ line }) => line.count,
  'Unit price': ({ line }) => line.price,
  'Tax rate': ({ line }) => line.taxRate,
  'Taxable value': ({ line }) => toRupees(toPaise(line.amount) - toPaise(line.tax)),
  Tax: ({ line }) => line.tax,
  'Line total': ({ line }) => line.amount,
  'Returned quantity': ({ returns }) => returns.reduce((sum, { count }) => sum + count, 0),
  'Returned amount': ({ returns }) =>
    toRupees(returns.reduce((sum, each) => sum + each.taxable_paise + each.tax_paise, 0)),
  Payment: ({ order }) => order.paymentType,
  Recipient: ({ order }) => order.shippingAddress.name || order.orderBy.username,
  Mobile: ({ order }) => order.shippingAddress.mobile,
  Flat: ({ order }) => order.shippingAddress.flat,
  Street: ({ order }) => order.shippingAddress.street,
  Landmark: ({ order }) => order.shippingAddress.landmark,
  City: ({ order }) => order.shippingAddress.city,
  State: ({ order }) => order.shippingAddress.state,
  'PIN code': ({ order }) => order.shippingAddress.pinCode,
  Country: ({ order }) => order.shippingAddress.country,
  Courier: ({ order }) => order.courier,
  'Tracking number': ({ order }) => order.trackingNumber,
  'UTM source': ({ order }) => order.campaign?.source ?? '',
  'UTM medium': ({ order }) => order.campaign?.medium ?? '',
  'UTM campaign': ({ order }) => order.campaign?.name ?? '',
  'Order reference': ({ order }) => orderReference(order._id),
  Offer: ({ order: { offer } }) => offer?.code ?? offer?.title ?? '',
  Discount: ({ line }) => line.discount,
  Delivery: onFirstLine('delivery'),
  'COD fee': onFirstLine('codFee'),
  'Tax in charges': onFirstLine('chargesTax'),
  'Round off': onFirstLine('roundOff'),
  'Buyer GSTIN': ({ order }) => order.gstin ?? '',
};

async function returnsByLine(db: Db, orders: Order[]): Promise<Map<string, Returned[]>> {
  const rows = await db
    .selectFrom('order_returns')
    .innerJoin('return_lines', 'return_lines.return_id', 'order_returns.id')
    .select(['order_id', 'position', 'count', 'taxable_paise', 'tax_paise'])
    .where(
      'order_id',
      'in',
      orders.map(({ _id }) => _id),
    )
    .execute();
  return groupBy(rows, (row) => `${row.order_id} ${row.position}`);
}

/** A row for each line, newest order first. */
export async function* orderRows(db: Db, filters: OrderFilters): AsyncGenerator<Cell[]> {
  yield Object.keys(COLUMNS);
  const columns = Object.values(COLUMNS);
  for await (const orders of pagesOf(orderList(db, filters))) {
    const returned = await returnsByLine(db, orders);
    for (const order of orders) {
      yield* order.products.map((line, position) => {
        const returns = returned.get(`${order._id} ${position}`) ?? [];
        const sold = { order, line, isFirst: position === 0, returns };
        return columns.map((cellOf) => cellOf(sold));
      });
    }
  }
}

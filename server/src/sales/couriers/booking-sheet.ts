import { readPackedSize } from '@haat/shared-contracts/catalog/packed-size';
import { ITEM_FIELDS } from '@haat/shared-contracts/couriers/booking-fields';
import type { Layout, LayoutColumn } from '@haat/shared-contracts/couriers/couriers';
import { COURIER_LIMITS } from '@haat/shared-contracts/couriers/sheet-columns';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { counted } from '@haat/shared-contracts/text/counted';
import { recordAudit, type AuditActor } from '../../core/audit/record-audit';
import type { Db, Row } from '../../platform/database/tables';
import { notFound, Refusal } from '../../platform/errors/refusal';
import { quoted } from '../../platform/tabular/quoted';
import type { Cell } from '../../platform/tabular/write-csv';
import { ordersOf } from '../orders/orders';
import { itemValues, orderValues, type Item } from './booking-values';
import { ordersToBook } from './parcel-lists';

const NAMES_IN_MESSAGE = 5;

interface Shipment {
  order: Order;
  items: Item[];
}

function listed(names: string[]): string {
  const distinct = [...new Set(names)];
  const more = distinct.length - NAMES_IN_MESSAGE;
  return distinct.slice(0, NAMES_IN_MESSAGE).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

async function ordersFor(db: Db, ids: string[] | undefined): Promise<Row<'orders'>[]> {
  if (!ids) return ordersToBook(db).selectAll().orderBy('seq').limit(COURIER_LIMITS.ordersInSheet).execute();
  const rows = await db.selectFrom('orders').selectAll().where('id', 'in', ids).orderBy('seq').execute();
  if (rows.length < new Set(ids).size) throw notFound('order');
  const gone = rows.filter(({ status }) => status !== 'Order Placed' && status !== 'Processing');
  if (gone.length > 0) {
    const names = listed(gone.map(({ id, status }) => `${orderReference(id)} (${status})`));
    throw new Refusal(409, `Only an order that waits in the shop can be booked. Untick ${names}`);
  }
  return rows;
}

/** Weights and sizes are the products' present ones, so a missing one can be added after the order. */
async function shipmentsOf(db: Db, rows: Row<'orders'>[], layout: Layout): Promise<Shipment[]> {
  if (rows.length === 0) return [];
  const lines = await db
    .selectFrom('order_lines')
    .innerJoin('variants', 'variants.id', 'order_lines.variant_id')
    .innerJoin('products', 'products.id', 'order_lines.product_id')
    .select(['order_id', 'variant_id', 'order_lines.hsn', 'weight_grams', 'packed_size'])
    .where(
      'order_id',
      'in',
      rows.map(({ id }) => id),
    )
    .execute();
  const facts = new Map(lines.map((line) => [`${line.order_id} ${line.variant_id}`, line]));
  return (await ordersOf(db, rows)).map((order) => ({
    order,
    items: order.products.map((line) => {
      const known = facts.get(`${order._id} ${line.variant}`);
      return {
        ...line,
        hsn: known?.hsn ?? '',
        grams: known?.weight_grams ?? layout.defaultWeight,
        size: readPackedSize(known?.packed_size ?? '') ?? readPackedSize(layout.defaultSize),
      };
    }),
  }));
}

function whyEmpty({ header, field }: LayoutColumn, lacking: Shipment[], { name }: Layout): string {
  const items = lacking.flatMap((shipment) => shipment.items);
  const titles = (missing: Item[]): string => listed(missing.map(({ title }) => quoted(title)));
  if (field === 'weightKg' || field === 'weightGrams')
    return `${name} needs a weight for ${titles(items.filter(({ grams }) => !grams))}. Add it to each product, or give the layout a Usual Weight`;
  if (field === 'length' || field === 'breadth' || field === 'height')
    return `${name} needs a packed size for ${titles(items.filter(({ size }) => !size))}. Add it to each product, or give the layout a Usual Size`;
  if (field === '') return `${name} needs ${quoted(header)}. Fill it in once, in the courier's layout`;
  const orders = listed(lacking.map(({ order }) => orderReference(order._id)));
  return `${name} needs ${quoted(header)}, which is empty for ${orders}`;
}

/** The header and the rows. Without ids, it has the orders that wait to be booked. It changes no order. */
export async function bookingRows(
  db: Db,
  layout: Layout,
  ids: string[] | undefined,
  actor: AuditActor,
): Promise<Cell[][]> {
  const { columns } = layout;
  const byItem = columns.some(({ field }) => field in ITEM_FIELDS);
  const shipments = await shipmentsOf(db, await ordersFor(db, ids), layout);
  const rows = shipments.flatMap((shipment) => {
    const ofOrder = orderValues(shipment.order, shipment.items);
    return shipment.items.slice(0, byItem ? undefined : 1).map((item) => {
      const values = { ...ofOrder, ...itemValues(item) };
      return { shipment, cells: columns.map(({ field, text }) => (field ? values[field] : text)) };
    });
  });

  // Templates mark the columns that they require with a star.
  const faults = columns.flatMap((column, place) => {
    const lacking = /^\*|\*$/.test(column.header)
      ? rows.filter(({ cells }) => (cells[place] ?? '') === '')
      : [];
    return lacking.length > 0
      ? whyEmpty(column, [...new Set(lacking.map(({ shipment }) => shipment))], layout)
      : [];
  });
  if (faults.length > 0) throw new Refusal(409, [...new Set(faults)].slice(0, NAMES_IN_MESSAGE).join('. '));

  const summary = `Downloaded a booking sheet of ${counted(shipments.length, 'order')} for ${layout.name}`;
  await db
    .transaction()
    .execute((trx) => recordAudit(trx, actor, { action: 'courier.sheet', subjectId: layout._id, summary }));
  return [columns.map(({ header }) => header), ...rows.map(({ cells }) => cells)];
}

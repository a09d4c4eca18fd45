import { ID_PATTERN } from '@haat/shared-contracts/api/ids';
import type { SheetRow } from '@haat/shared-contracts/couriers/couriers';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { sql, type SqlBool } from 'kysely';
import { batchesOf, groupBy } from '../../platform/database/rows';
import type { Db, Row } from '../../platform/database/tables';
import type { Line } from '../../platform/tabular/body-lines';
import { quoted } from '../../platform/tabular/quoted';
import type { CourierSheet } from './read-courier-sheet';
import { RowFault } from './sheet-cells';

type OrderRow = Row<'orders'>;

export interface Identified {
  row: number;
  reference: string;
  trackingNumber: string;
}

export interface Matched<Entry> {
  /** Each order that the file names, with its rows in the file's order. */
  orders: { order: OrderRow; entries: [Entry & Identified, ...(Entry & Identified)[]] }[];
  leftOut: SheetRow[];
}

/** Case, spaces and the zeros that a spreadsheet drops do not count. */
export function trackingKey(trackingNumber: string): string {
  return trackingNumber.toUpperCase().replace(/[\s-]/g, '').replace(/^0+/, '');
}

/** Shiprocket adds -C to the id of an order that is booked again. */
function bareReference(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/^#\s*/, '')
    .replace(/(?:-C\d*)+$/, '');
}

async function ordersWhere(db: Db, column: 'ending' | 'number', values: string[]): Promise<OrderRow[]> {
  const rows: OrderRow[] = [];
  for (const batch of batchesOf([...new Set(values)], 500)) {
    // Each expression matches its index's, so that the index is used.
    const condition =
      column === 'ending'
        ? sql<SqlBool>`substr(id, 20) in (${sql.join(batch)})`
        : sql<SqlBool>`tracking_number <> '' and upper(tracking_number) in (${sql.join(batch)})`;
    rows.push(...(await db.selectFrom('orders').selectAll().where(condition).execute()));
  }
  return rows.sort((a, b) => b.seq - a.seq);
}

/** Returns a function that finds a row's order: by its reference, or else by its tracking number. */
async function orderFinder(db: Db, rows: Identified[]): Promise<(row: Identified) => OrderRow> {
  const endings = rows.map(({ reference }) => bareReference(reference).slice(-5).toLowerCase());
  const numbers = rows.map(({ trackingNumber }) => trackingNumber.toUpperCase());
  const byReference = groupBy(await ordersWhere(db, 'ending', endings), ({ id }) => orderReference(id));
  const byNumber = groupBy(await ordersWhere(db, 'number', numbers), (row) =>
    trackingKey(row.tracking_number),
  );

  return ({ reference, trackingNumber }) => {
    const bare = bareReference(reference);
    const id = bare.toLowerCase();
    const named = ID_PATTERN.test(id)
      ? (byReference.get(orderReference(id)) ?? []).filter((order) => order.id === id)
      : (byReference.get(bare) ?? []);
    const tracked = byNumber.get(trackingKey(trackingNumber)) ?? [];
    const both = named.find((order) => tracked.some(({ id: other }) => other === order.id));
    if (both) return both;
    const holders = tracked.map((order) => orderReference(order.id)).join(' and ');
    if (tracked.length > (named.length > 0 ? 0 : 1))
      throw new RowFault(`The tracking number ${quoted(trackingNumber)} is already on order ${holders}`);
    // References repeat only after lakhs of orders, and then the newest is meant.
    const order = named[0] ?? tracked[0];
    if (order) return order;
    if (!reference && !trackingNumber)
      throw new RowFault('The row has no order reference or tracking number');
    throw new RowFault(`No order matches ${quoted(reference || trackingNumber)}`);
  };
}

/** Reads each row of a courier's file with `read`, and finds its order. A row for which either fails is left out. */
export async function matchOrders<Column extends string, Entry>(
  db: Db,
  { lines, cells, broken }: CourierSheet<Column | 'reference' | 'trackingNumber'>,
  read: (line: Line) => Entry,
): Promise<Matched<Entry>> {
  const leftOut = [...broken];
  function attempt<Result>(row: number, orderId: string | null, step: () => Result): Result[] {
    try {
      return [step()];
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      leftOut.push({ row, orderId, outcome: 'left-out', text: error.message });
      return [];
    }
  }

  const identified = lines.flatMap((line) =>
    attempt(line.row, null, () => ({
      ...line,
      reference: cells.text(line, 'reference'),
      trackingNumber: cells.code(line, 'trackingNumber'),
    })),
  );
  const find = await orderFinder(db, identified);
  const orders = new Map<string, Matched<Entry>['orders'][number]>();
  for (const line of identified) {
    const { row, reference, trackingNumber } = line;
    const [order] = attempt(row, null, () => find(line));
    if (!order) continue;
    for (const entry of attempt(row, order.id, () => ({ ...read(line), row, reference, trackingNumber }))) {
      const known = orders.get(order.id);
      if (known) known.entries.push(entry);
      else orders.set(order.id, { order, entries: [entry] });
    }
  }
  return { orders: [...orders.values()], leftOut };
}

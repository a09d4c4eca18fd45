import type { RequestQuery } from '@haat/shared-contracts/returns/inputs';
import { OPEN_REQUEST_STATES } from '@haat/shared-contracts/returns/names';
import type { ExchangeChoice, ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import { countOf } from '../../platform/database/count';
import { newestFirst } from '../../platform/database/newest-first';
import { groupBy } from '../../platform/database/rows';
import { matchesSearch } from '../../platform/database/search';
import type { Db, Row, Trx } from '../../platform/database/tables';
import { timestampsOf } from '../../platform/database/timestamps';
import { notFound, Refusal } from '../../platform/errors/refusal';
import type { List } from '../../platform/http/lists';
import { findRefunds } from '../refunds/refunds';

type RequestRow = Row<'return_requests'>;

async function toRequests(db: Db, rows: RequestRow[]): Promise<ReturnRequest[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const lines = await db
    .selectFrom('return_request_lines as asked')
    .innerJoin('return_requests as request', 'request.id', 'asked.request_id')
    .innerJoin('orders', 'orders.id', 'request.order_id')
    .innerJoin('order_lines as line', (join) =>
      join.onRef('line.order_id', '=', 'orders.id').onRef('line.position', '=', 'asked.position'),
    )
    .selectAll('asked')
    .select(['line.variant_id', 'line.title', 'line.options', 'orders.buyer_name'])
    .where('asked.request_id', 'in', ids)
    .orderBy('asked.position')
    .execute();
  const linesOf = groupBy(lines, (line) => line.request_id);
  const photos = await db
    .selectFrom('return_photos')
    .select('request_id')
    .where('request_id', 'in', ids)
    .execute();
  const refunds = await findRefunds(
    db,
    rows.flatMap(({ return_id }) => return_id ?? []),
  );
  return rows.map((row) => {
    const own = linesOf.get(row.id) ?? [];
    const refund = refunds.find(({ _id }) => _id === row.return_id);
    return {
      _id: row.id,
      orderId: row.order_id,
      buyerName: own[0]?.buyer_name ?? '',
      kind: row.kind,
      state: row.state,
      lines: own.map((line) => ({
        variant: line.variant_id,
        title: line.title,
        options: JSON.parse(line.options) as Record<string, string>,
        count: line.count,
        exchangeFor: JSON.parse(line.exchange_for ?? 'null') as ExchangeChoice | null,
      })),
      reason: row.reason,
      note: row.note,
      upiId: row.upi_id,
      hasPhoto: photos.some(({ request_id }) => request_id === row.id),
      answer: row.answer,
      replacementId: row.replacement_id,
      refund: refund ? { owed: refund.owed, paid: refund.paid } : null,
      ...timestampsOf(row),
    };
  });
}

/** With `orderId`, another order's request is not found. */
export async function getRequest(db: Db, id: string, orderId?: string): Promise<ReturnRequest> {
  const rows = await db.selectFrom('return_requests').selectAll().where('id', '=', id).execute();
  const [request] = await toRequests(db, rows);
  if (!request || (orderId && request.orderId !== orderId)) throw notFound('request');
  return request;
}

/** Newest first. */
export async function requestsOf(db: Db, orderId: string): Promise<ReturnRequest[]> {
  const ofOrder = db.selectFrom('return_requests').selectAll().where('order_id', '=', orderId);
  return toRequests(db, await ofOrder.orderBy('seq', 'desc').execute());
}

/** For a return that is recorded by hand, which could otherwise refund the pieces that a request exchanges. */
export async function requireNoOpenRequest(db: Db, orderId: string): Promise<void> {
  const open = db
    .selectFrom('return_requests')
    .where('order_id', '=', orderId)
    .where('state', 'in', OPEN_REQUEST_STATES);
  if ((await countOf(open)) > 0) {
    throw new Refusal(
      409,
      'This order has an open request from its buyer. Receive its goods or refuse it first',
    );
  }
}

export function requestList(db: Db, { state, q }: RequestQuery): List<RequestRow, ReturnRequest> {
  let matching = db.selectFrom('return_requests');
  if (state) matching = matching.where('state', '=', state);
  if (q) {
    const order = db.selectFrom('orders').select('orders.id').where(matchesSearch('orders', q));
    matching = matching.where('order_id', 'in', order);
  }
  return {
    order: 'newest',
    count: () => countOf(matching),
    rows: newestFirst(matching.selectAll()),
    present: (rows) => toRequests(db, rows),
  };
}

export async function updateRequest(trx: Trx, id: string, columns: Partial<RequestRow>): Promise<void> {
  await trx
    .updateTable('return_requests')
    .set({ ...columns, updated_at: Date.now() })
    .where('id', '=', id)
    .execute();
}

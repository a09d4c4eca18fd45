/** A buyer's figures are summed from their orders each time, so there is nothing to keep in step. */

import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import type { Buyer } from '@haat/shared-contracts/buyers/buyer';
import { toRupees } from '@haat/shared-contracts/money';
import { STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { mobileKeyOf } from '@haat/shared-contracts/text/digits';
import { sql, type Expression } from 'kysely';
import { countOf } from '../../platform/database/count';
import { groupBy } from '../../platform/database/rows';
import { matchesSearch } from '../../platform/database/search';
import type { Db, Row } from '../../platform/database/tables';
import { notFound } from '../../platform/errors/refusal';
import type { List } from '../../platform/http/lists';
import { warningsOn } from '../orders/fulfilment/buyer-records';
import { sumOf } from '../sum-of';

interface Tally {
  buyer_id: string;
  status: OrderStatus;
  orders: number;
  paise: number;
}

/** Returns count as negative amounts. */
async function talliesOf(db: Db, buyerIds: string[]): Promise<Tally[]> {
  const theirs = db
    .selectFrom('orders')
    .select(['buyer_id', 'status'])
    .where('buyer_id', 'in', buyerIds)
    .groupBy(['buyer_id', 'status']);
  const placed = await theirs
    .select([sql<number>`count(*)`.as('orders'), sumOf(sql`total_paise + tax_paise`).as('paise')])
    .execute();
  const returned = await theirs
    .innerJoin('order_returns', 'order_returns.order_id', 'orders.id')
    .innerJoin('return_lines', 'return_lines.return_id', 'order_returns.id')
    .select(sumOf(sql`return_lines.taxable_paise + return_lines.tax_paise`).as('paise'))
    .execute();
  return [...placed, ...returned.map((row) => ({ ...row, orders: 0, paise: -row.paise }))];
}

/** The `seq` of each of those buyers' latest order. */
function latestSeqsOf(db: Db, buyerIds: string[] | Expression<string>): Expression<number> {
  return db
    .selectFrom('orders')
    .select(sql<number>`max(seq)`.as('seq'))
    .where('buyer_id', 'in', buyerIds)
    .groupBy('buyer_id')
    .$asScalar();
}

function rupeesOf(tallies: Tally[]): number {
  return toRupees(tallies.reduce((sum, { paise }) => sum + paise, 0));
}

async function buyersOf(db: Db, users: Row<'users'>[]): Promise<Buyer[]> {
  if (users.length === 0) return [];
  const ids = users.map(({ id }) => id);
  const tallies = groupBy(await talliesOf(db, ids), (tally) => tally.buyer_id);
  const latestOrders = await db
    .selectFrom('orders')
    .select(['buyer_id', 'buyer_name', 'shipping_address', 'mobile_key', 'created_at'])
    .where('seq', 'in', latestSeqsOf(db, ids))
    .execute();
  const latestOf = new Map(latestOrders.map((order) => [order.buyer_id, order]));
  const mobileOf = ({ id, guest_mobile }: Row<'users'>): string =>
    latestOf.get(id)?.mobile_key ?? guest_mobile ?? '';
  const warningOf = await warningsOn(
    db,
    users.map((user) => ({ buyerId: user.id, mobile: mobileOf(user) })),
  );

  return users.map((user) => {
    const own = tallies.get(user.id) ?? [];
    const latest = latestOf.get(user.id);
    const hasAccount = user.guest_mobile === null;
    return {
      _id: user.id,
      name: hasAccount ? user.username : (latest?.buyer_name ?? user.username),
      hasAccount,
      email: user.email ?? '',
      address: latest ? (JSON.parse(latest.shipping_address) as AddressFields) : null,
      lastOrderAt: latest ? new Date(latest.created_at).toISOString() : null,
      orders: own.reduce((sum, { orders }) => sum + orders, 0),
      spend: rupeesOf(own.filter(({ status }) => status === 'Delivered')),
      onItsWay: rupeesOf(own.filter(({ status }) => STATUS_RULES[status].onItsWay)),
      ...warningOf({ buyerId: user.id, mobile: mobileOf(user) }),
    };
  });
}

/** Any user who has not been deleted, whether or not they have ordered. */
export async function getBuyer(db: Db, userId: string): Promise<Buyer> {
  const users = await db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', userId)
    .where('deleted_at', 'is', null)
    .execute();
  const [buyer] = await buyersOf(db, users);
  if (!buyer) throw notFound('buyer');
  return buyer;
}

/** A row's `seq` is that of the buyer's latest order. */
export function buyerList(db: Db, search = ''): List<Row<'users'>, Buyer> {
  const mobile = /^[\d\s()+-]+$/.test(search) ? mobileKeyOf(search) : '';
  const matching = db
    .selectFrom('users')
    .where('deleted_at', 'is', null)
    .where((eb) =>
      eb.or([
        matchesSearch('users', search),
        ...(mobile
          ? [
              eb(
                'users.id',
                'in',
                db.selectFrom('orders').select('buyer_id').where('mobile_key', '=', mobile),
              ),
            ]
          : []),
      ]),
    );
  // A search starts from its few users. The whole list walks back through the orders, and stops when a page is full.
  const isLatest = search
    ? sql<boolean>`orders.seq in ${latestSeqsOf(db, matching.select('users.id').$asScalar())}`
    : sql<boolean>`not exists (select 1 from orders later where later.buyer_id = orders.buyer_id and later.seq > orders.seq)`;
  const withLatestOrder = matching.innerJoin('orders', 'orders.buyer_id', 'users.id').where(isLatest);
  return {
    order: 'latest-order',
    count: () =>
      countOf(matching.where(sql<boolean>`exists (select 1 from orders where buyer_id = users.id)`)),
    async rows(after, limit) {
      const rows = await (after ? withLatestOrder.where('orders.seq', '<', after.seq) : withLatestOrder)
        .selectAll('users')
        .select('orders.seq as order_seq')
        .orderBy('orders.seq', 'desc')
        .limit(limit)
        .execute();
      return rows.map((row) => ({ ...row, seq: row.order_seq }));
    },
    present: (rows) => buyersOf(db, rows),
  };
}

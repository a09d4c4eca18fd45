import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import type { Parcel, ParcelCounts, ParcelList } from '@haat/shared-contracts/couriers/couriers';
import { toRupees } from '@haat/shared-contracts/money';
import type { SelectQueryBuilder } from 'kysely';
import { countOf } from '../../platform/database/count';
import { indiaDate, startOfIndiaDate } from '../../platform/database/india-time';
import type { Db, Row, Tables } from '../../platform/database/tables';
import type { List } from '../../platform/http/lists';
import { HAS_EARLIER_TRACKING } from './earlier-parcels';
import { trackingUrlOf } from './tracking-url';

type OrderQuery = SelectQueryBuilder<Tables, 'orders', object>;

/** The orders that are in the shop with no tracking number, or with that of an earlier parcel. */
export function ordersToBook(db: Db): OrderQuery {
  return db
    .selectFrom('orders')
    .where('status', 'in', ['Order Placed', 'Processing'])
    .where((eb) => eb.or([eb('tracking_number', '=', ''), HAS_EARLIER_TRACKING]));
}

/** The buyer of an undelivered parcel is rung once a day, until the parcel moves. */
function parcelsIn(db: Db, list: ParcelList): OrderQuery {
  if (list !== 'to-ring') return db.selectFrom('orders').where('parcel_state', '=', list);
  const today = startOfIndiaDate(indiaDate(Date.now()));
  return parcelsIn(db, 'undelivered').where((eb) =>
    eb.or([eb('parcel_called_at', 'is', null), eb('parcel_called_at', '<', today)]),
  );
}

function toParcel(row: Row<'orders'>): Parcel {
  const { name, mobile, city } = JSON.parse(row.shipping_address) as AddressFields;
  return {
    _id: row.id,
    name: name || row.buyer_name,
    mobile,
    city,
    cashToCollect: toRupees(row.total_paise + row.tax_paise - row.credit_paise),
    courier: row.courier,
    trackingNumber: row.tracking_number,
    trackingUrl: trackingUrlOf(row),
    state: row.parcel_state ?? 'undelivered',
    reason: row.parcel_reason,
    since: new Date(row.parcel_since ?? row.updated_at).toISOString(),
    calledAt: row.parcel_called_at === null ? null : new Date(row.parcel_called_at).toISOString(),
  };
}

/** Oldest order first. */
export function parcelList(db: Db, list: ParcelList): List<Row<'orders'>, Parcel> {
  return {
    order: 'oldest',
    count: () => countOf(parcelsIn(db, list)),
    rows: (after, limit) =>
      parcelsIn(db, list)
        .selectAll()
        .where('seq', '>', after?.seq ?? 0)
        .orderBy('seq')
        .limit(limit)
        .execute(),
    present: (rows) => rows.map(toParcel),
  };
}

export async function countParcels(db: Db): Promise<ParcelCounts> {
  const count = (list: ParcelList): Promise<number> => countOf(parcelsIn(db, list));
  return {
    'to-book': await countOf(ordersToBook(db)),
    'to-ring': await count('to-ring'),
    undelivered: await count('undelivered'),
    returning: await count('returning'),
    lost: await count('lost'),
  };
}

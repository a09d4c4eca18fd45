import type { CheckContext } from './rule';

export async function parcelStatesAreDispatched({ db }: CheckContext): Promise<string[]> {
  const rows = await db
    .selectFrom('orders')
    .select(['id', 'status', 'parcel_state'])
    .where('parcel_state', 'is not', null)
    .where('status', '<>', 'Dispatched')
    .orderBy('seq')
    .execute();
  return rows.map(
    ({ id, status, parcel_state }) => `Order ${id} is ${status}, but its parcel is ${parcel_state}.`,
  );
}

import { IDEMPOTENCY_HEADER } from '@haat/shared-contracts/api/protocol';
import type { AdjustCeilings } from '../../platform/rate-limits/ceilings';

/** A retry of an order that was already placed is exempt from the rate limit. */
export const exemptRepeats: AdjustCeilings = async (db, { request, user }, declared) => {
  const key = request.headers[IDEMPOTENCY_HEADER.toLowerCase()];
  if (typeof key !== 'string' || !user) return declared;
  const own = db.selectFrom('orders').select('id').where('buyer_id', '=', user._id);
  return (await own.where('idempotency_key', '=', key).executeTakeFirst()) ? [] : declared;
};

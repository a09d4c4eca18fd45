import type { ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import type { FastifyRequest } from 'fastify';
import { LONGEST_SIDE, reEncode } from '../../core/media/re-encode';
import { withUploadedFile } from '../../core/media/receive-upload';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { getOrder } from '../orders/orders';
import { getRequest } from './return-requests';
import { requireState, withRequest, type RequestTarget } from './with-request';

/** Anyone but the order's buyer and the super admins gets a 404. */
async function ownRequest(db: Db, { requestId, orderId, editor }: RequestTarget): Promise<ReturnRequest> {
  const request = await getRequest(db, requestId, orderId);
  await getOrder(db, request.orderId, editor);
  return request;
}

/** It is stored as a review's photo is: small, upright and without its metadata. */
export async function savePhoto(
  runtime: Runtime,
  target: RequestTarget,
  upload: FastifyRequest,
): Promise<ReturnRequest> {
  // Checked first too, so that no picture is decoded only to be refused.
  requireState(await ownRequest(runtime.db, target), ['requested']);
  const webp = await withUploadedFile(upload, (file) =>
    reEncode(file, LONGEST_SIDE.review, target.editor._id),
  );
  const photo = { webp_base64: webp.toString('base64') };
  return withRequest(runtime, target, ['requested'], async (trx, { _id }) => {
    await trx
      .insertInto('return_photos')
      .values({ request_id: _id, ...photo })
      .onConflict((conflict) => conflict.column('request_id').doUpdateSet(photo))
      .execute();
  });
}

export async function readPhoto(db: Db, target: RequestTarget): Promise<Buffer> {
  const { _id } = await ownRequest(db, target);
  const photo = await db
    .selectFrom('return_photos')
    .selectAll()
    .where('request_id', '=', _id)
    .executeTakeFirst();
  if (!photo) throw notFound('photo');
  return Buffer.from(photo.webp_base64, 'base64');
}

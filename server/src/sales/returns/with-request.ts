import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { RequestState } from '@haat/shared-contracts/returns/names';
import type { ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import type { Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import type { Editor } from '../orders/edit-order';
import { getOrder } from '../orders/orders';
import { getRequest } from './return-requests';

/** The request to act on, who acts, and what their screen showed. */
export interface RequestTarget {
  requestId: string;
  /** The order that the call's path names, if it names one. */
  orderId?: string;
  editor: Editor;
  basedOn?: BasedOn;
}

export function requireState({ state }: ReturnRequest, allowed: readonly RequestState[]): void {
  if (allowed.includes(state)) return;
  throw new Refusal(
    409,
    state === 'requested' ? 'Approve this request first' : `This request has already been ${state}`,
  );
}

/** A transaction on a request that is in one of the states, with its order and any replacement locked. */
export function withRequest(
  { db, dialect }: Runtime,
  { requestId, orderId, editor, basedOn }: RequestTarget,
  states: readonly RequestState[],
  work: (trx: Trx, request: ReturnRequest, order: Order) => Promise<void>,
): Promise<ReturnRequest> {
  return db.transaction().execute(async (trx) => {
    const found = await getRequest(trx, requestId, orderId);
    await dialect.lockRows(trx, 'orders', [found.orderId, found.replacementId ?? found.orderId]);
    const order = await getOrder(trx, found.orderId, editor);
    const request = await getRequest(trx, requestId);
    // It was approved while this waited for the lock.
    if (request.replacementId && !found.replacementId)
      await dialect.lockRows(trx, 'orders', [request.replacementId]);
    requireUnchanged(basedOn, request, 'request');
    requireState(request, states);
    await work(trx, request, order);
    return getRequest(trx, requestId);
  });
}

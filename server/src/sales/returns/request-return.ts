import { lineName } from '@haat/shared-contracts/catalog/variants';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { ReturnRequestInput } from '@haat/shared-contracts/returns/inputs';
import type { OrderReturns, ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import { newId } from '../../platform/database/ids';
import { insertRows } from '../../platform/database/rows';
import type { Row } from '../../platform/database/tables';
import { invalid, Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { withOrder, type Editor } from '../orders/edit-order';
import { getRequest, updateRequest } from './return-requests';
import { readOrderReturns, whyClosed } from './returnable';
import { withRequest, type RequestTarget } from './with-request';

function checkLines(
  order: Order,
  returnable: OrderReturns['returnable'],
  inputs: ReturnRequestInput['lines'],
): Omit<Row<'return_request_lines'>, 'request_id'>[] {
  return inputs.map(({ variant, count, exchangeFor }, index) => {
    const position = order.products.findIndex((line) => line.variant === variant);
    const line = order.products[position];
    if (!line) throw invalid(`lines[${index}].variant`, 'Variant is not one of this order');
    if (inputs.findIndex((other) => other.variant === variant) < index) {
      throw invalid(`lines[${index}].variant`, 'Variant is given twice');
    }
    if (Boolean(exchangeFor) !== Boolean(inputs[0]?.exchangeFor)) {
      throw invalid(`lines[${index}].exchangeFor`, 'Exchange For must be on every line or on none');
    }
    const name = lineName(line.title, line.options);
    const left = returnable.find((each) => each.variant === variant);
    if (!left) throw new Refusal(409, `All of ${name} has been returned already`);
    if (count > left.count) throw new Refusal(409, `Only ${left.count} of ${name} can be returned`);
    const choice = left.exchangeChoices.find((each) => each.variant === exchangeFor);
    if (exchangeFor && !choice) throw new Refusal(409, `What you chose in place of ${name} is not available`);
    return { position, count, exchange_for: choice ? JSON.stringify(choice) : null };
  });
}

/** It moves no stock or money. That waits for the merchant. */
export async function requestReturn(
  runtime: Runtime,
  orderId: string,
  input: ReturnRequestInput,
  editor: Editor,
): Promise<ReturnRequest> {
  const id = newId();
  await withOrder(runtime, orderId, editor, undefined, async (trx, order) => {
    if (order.orderStatus !== 'Delivered') throw new Refusal(409, 'Only a delivered order can have a return');
    const returns = await readOrderReturns(trx, order);
    const closed = whyClosed(returns);
    if (closed) throw new Refusal(409, closed);
    const lines = checkLines(order, returns.returnable, input.lines);
    const now = Date.now();
    await trx
      .insertInto('return_requests')
      .values({
        id,
        order_id: orderId,
        kind: lines[0]?.exchange_for ? 'exchange' : 'return',
        state: 'requested',
        reason: input.reason,
        note: input.note,
        upi_id: input.upiId,
        answer: '',
        created_at: now,
        updated_at: now,
      })
      .execute();
    await insertRows(
      trx,
      'return_request_lines',
      lines.map((line) => ({ ...line, request_id: id })),
    );
  });
  return getRequest(runtime.db, id);
}

export function withdrawRequest(runtime: Runtime, target: RequestTarget): Promise<ReturnRequest> {
  return withRequest(runtime, target, ['requested'], async (trx, { _id }) => {
    await updateRequest(trx, _id, { state: 'withdrawn', upi_id: '' });
    await trx.deleteFrom('return_photos').where('request_id', '=', _id).execute();
  });
}

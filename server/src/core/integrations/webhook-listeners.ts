/** Puts messages into the webhooks' outbox, in the transaction of their cause. They hold ids, and nothing personal. */

import type { WebhookEvent } from '@haat/shared-contracts/integrations/names';
import type { Order } from '@haat/shared-contracts/orders/order';
import { newId } from '../../platform/database/ids';
import { batchesOf, insertRows } from '../../platform/database/rows';
import type { Row, Trx } from '../../platform/database/tables';
import type { Listeners } from '../../platform/events/domain-events';

/** Keeps a message under the 20 KB that Standard Webhooks advises. */
const IDS_PER_MESSAGE = 500;

type Webhook = Pick<Row<'webhooks'>, 'id' | 'events'>;

const known = new WeakMap<Trx, Webhook[]>();

/** Read once in a transaction, which may raise many events. */
async function webhooksOf(trx: Trx): Promise<Webhook[]> {
  const webhooks = known.get(trx) ?? (await trx.selectFrom('webhooks').select(['id', 'events']).execute());
  known.set(trx, webhooks);
  return webhooks;
}

/** `makeData` runs only if a webhook wants the event. */
async function queue(
  trx: Trx,
  event: WebhookEvent,
  makeData: () => object[] | Promise<object[]>,
): Promise<void> {
  const webhooks = (await webhooksOf(trx)).filter(({ events }) => events.includes(`"${event}"`));
  if (webhooks.length === 0) return;
  const now = Date.now();
  const bodies = (await makeData()).map((data) =>
    JSON.stringify({ type: event, timestamp: new Date(now), data }),
  );
  const unsent = { event, created_at: now, due_at: now, tries: 0, delivered_at: null, outcome: '' };
  await insertRows(
    trx,
    'webhook_outbox',
    webhooks.flatMap(({ id }) => bodies.map((body) => ({ ...unsent, id: newId(), webhook_id: id, body }))),
  );
}

function aboutOrder({ _id, orderStatus, grandTotal }: Order): object[] {
  return [{ orderId: _id, orderStatus, grandTotal }];
}

function aboutProducts(ids: readonly string[]): object[] {
  return [...batchesOf([...new Set(ids)], IDS_PER_MESSAGE)].map((productIds) => ({ productIds }));
}

/** A product shows its category's name and its tax, so it changes with them. */
async function aboutProductsIn(trx: Trx, categoryId?: string): Promise<object[]> {
  const all = trx.selectFrom('products').select('id').where('archived_at', 'is', null);
  const chosen = categoryId
    ? all.where((eb) => eb.or([eb('category_id', '=', categoryId), eb('sub_category_id', '=', categoryId)]))
    : all;
  return aboutProducts((await chosen.execute()).map(({ id }) => id));
}

export const webhookListeners: Listeners = {
  'order.placed': (trx, { order }) => queue(trx, 'order.placed', () => aboutOrder(order)),
  'order.status-changed': (trx, { order }) => queue(trx, 'order.status-changed', () => aboutOrder(order)),
  'order.changed': (trx, { orderId }) => queue(trx, 'order.changed', () => [{ orderId }]),
  'product.changed': (trx, { productIds }) => queue(trx, 'product.changed', () => aboutProducts(productIds)),
  'category.changed': (trx, { id }) => queue(trx, 'product.changed', () => aboutProductsIn(trx, id)),
  'tax.changed': (trx) => queue(trx, 'product.changed', () => aboutProductsIn(trx)),
  'stock.changed': (trx, { productIds }) => queue(trx, 'stock.changed', () => aboutProducts(productIds)),
  'user.deleted': (trx, { userId }) => queue(trx, 'user.deleted', () => [{ userId }]),
};

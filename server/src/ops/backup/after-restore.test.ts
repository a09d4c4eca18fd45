import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Order } from '@haat/shared-contracts/orders/order';
import { startSession } from '../../core/users/sessions';
import { openInvoicingShop, type InvoicingShop } from '../../testing/invoicing';
import { runHaat } from '../../testing/run-haat';
import { checkShop } from '../check/check-shop';

let t: InvoicingShop;
/** A shop of its own, which knows nothing of the first one's numbers. */
let other: InvoicingShop;
let folder: string;
let sent: Order;
let waiting: Order;

const file = (name = 'shop.tgz') => path.join(folder, name);
const numbersOf = async (shop: InvoicingShop, order: Order) =>
  (await shop.documents(order)).map(({ number }) => number.replace(/-\d{4}-0+/, ' '));

async function restoreInto(shop: InvoicingShop, name?: string) {
  const outcome = await runHaat(shop.env, 'restore', file(name), '--replace');
  expect(outcome.code).toBe(0);
  shop.owner.token = await startSession(shop.db, t.owner._id);
  return outcome.out;
}

beforeEach(async () => {
  [t, other] = [await openInvoicingShop(), await openInvoicingShop()];
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-restored-'));
  [sent, waiting] = [await t.order(), await t.order()];
  await t.move(sent, 'Dispatched');
  await runHaat(t.env, 'backup', file());
  for (const order of [await t.order(), await t.order()]) await t.move(order, 'Dispatched', 'Rejected');
});

afterEach(async () => {
  const faults = [...(await checkShop(t.runtime)), ...(await checkShop(other.runtime))];
  await Promise.all([t.close(), other.close()]);
  fs.rmSync(folder, { recursive: true });
  expect(faults).toEqual([]);
});

test('over the same shop, each series goes on from its last number, however often it is restored', async () => {
  await restoreInto(t);
  expect(await restoreInto(t)).toContain('Invoice numbers continue');
  await t.move(waiting, 'Dispatched', 'Rejected');
  expect(await numbersOf(t, waiting)).toEqual(['INV 4', 'CN 3']);
});

test('elsewhere, orders move on, and each series waits until its next number is confirmed', async () => {
  expect(await restoreInto(other)).toContain('wait until a super admin confirms');
  await other.move(waiting, 'Delivered');
  await other.takeBack(waiting, 0, 1);
  await other.move(sent, 'Rejected');
  const both = async () => [await numbersOf(other, sent), await numbersOf(other, waiting)];
  expect(await both()).toEqual([['INV 1'], []]);
  expect(await other.send('GET', '/api/documents/held')).toMatchObject([
    { _id: waiting._id, awaitsNumber: true },
  ]);
  expect(await other.send('GET', `/api/orders/${sent._id}/documents`)).toMatchObject({
    creditNoteWaits: true,
  });
  await expect(other.send('POST', `/api/orders/${waiting._id}/invoice`, {})).rejects.toThrow(
    'Confirm the next',
  );

  const confirm = (body: object) => other.send('PUT', '/api/documents/numbering', body);
  expect(await confirm({ invoice: 4 })).toMatchObject({
    unconfirmed: ['credit-note', 'receipt'],
    waitingOrders: 2,
  });
  expect(await both()).toEqual([['INV 1'], ['INV 4']]);
  expect(await confirm({ 'credit-note': 3, receipt: 1 })).toMatchObject({
    unconfirmed: [],
    waitingOrders: 0,
  });
  expect(await both()).toEqual([
    ['INV 1', 'CN 3'],
    ['INV 4', 'CN 4'],
  ]);
  expect(await other.send('GET', '/api/documents/held')).toEqual([]);
});

test('restoring a second time does not stand in for the confirmation', async () => {
  await restoreInto(other);
  expect(await restoreInto(other)).toContain('wait until a super admin confirms');
});

test('an older copy of the shop cannot vouch for a newer backup', async () => {
  await runHaat(t.env, 'backup', file('newer.tgz'));
  await restoreInto(other);
  await other.send('PUT', '/api/documents/numbering', { invoice: 2, 'credit-note': 1, receipt: 1 });
  expect(await restoreInto(other, 'newer.tgz')).toContain('wait until a super admin confirms');
});

test('the mail that was queued is not sent again, and no reset link comes back to life', async () => {
  const reset = {
    token_hash: 'hash',
    user_id: t.buyer._id,
    password_mark: 'mark',
    expires_at: Date.now() + 60_000,
  };
  await t.db.insertInto('password_resets').values(reset).execute();
  const queued = await t.db.selectFrom('outbox').select('id').execute();
  await runHaat(t.env, 'backup', file());
  expect(await restoreInto(other)).toContain(`Dropped ${queued.length} queued mails`);
  for (const table of ['outbox', 'password_resets'] as const) {
    expect(await other.db.selectFrom(table).selectAll().execute()).toEqual([]);
  }
});

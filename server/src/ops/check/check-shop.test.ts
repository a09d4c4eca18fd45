import { existsSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { runHaat } from '../../testing/run-haat';
import { openTradingShop, type TradingShop } from '../../testing/trading-shop';
import { checkShop } from './check-shop';

let t: TradingShop;
beforeEach(async () => {
  t = await openTradingShop();
});
afterEach(() => t.close());

const faults = () => checkShop(t.runtime);
const variant = () => t.product.variants[0]?._id;
const editOrder = (fields: object) =>
  t.db.updateTable('orders').set(fields).where('id', '=', t.orderId).execute();
const editLines = (fields: object) =>
  t.db.updateTable('order_lines').set(fields).where('order_id', '=', t.orderId).execute();

test('passes a sound shop', async () => {
  expect(await runHaat(t.env, 'check')).toMatchObject({ code: 0, out: 'The shop is sound.' });
});

test('names stock that differs from its ledger, and exits 1', async () => {
  await t.db.updateTable('variants').set({ stock: 8 }).execute();
  const { code, err } = await runHaat(t.env, 'check');
  expect(code).toBe(1);
  expect(err).toContain(
    `Variant ${variant()} of product ${t.product._id} has a stock of 8, but its ledger adds up to 7.\nThe check found 1 fault.`,
  );
});

test('names a sold count that differs from the orders', async () => {
  await t.db.updateTable('products').set({ sold: 5 }).execute();
  expect(await faults()).toEqual([`Product ${t.product._id} counts 5 as sold, but its orders hold 3.`]);
});

test('names a user who has an address but no default', async () => {
  const [row] = await t.db.updateTable('addresses').set({ is_default: 0 }).returning('user_id').execute();
  expect(await faults()).toContain(`User ${row?.user_id} has addresses, but none is the default.`);
});

test('names a cancelled order that kept its stock', async () => {
  await editOrder({ status: 'Cancelled' });
  expect(await faults()).toContain(
    `Order ${t.orderId} should hold 0 of variant ${variant()}, but the ledger gave it 3.`,
  );
});

test.each([
  [{ total_paise: 1 }, {}, 'has a total of ₹0.01, but its lines add up to ₹300.30'],
  [{}, { tax_paise: 1 }, "has a tax of ₹15.02, but its lines' taxes add up to ₹0.01"],
  [{ tax_paise: 1501 }, { tax_paise: 1501 }, 'has a tax of ₹15.01, but its rates give ₹15.02'],
])('names an order that does not add up: %j, lines %j', async (order, lines, fault) => {
  await editOrder({ version: 1, ...order });
  await editLines({ position: 0, ...lines });
  expect(await faults()).toEqual([`Order ${t.orderId} ${fault}.`]);
});

test('names an order with no lines', async () => {
  await t.db.deleteFrom('order_lines').where('order_id', '=', t.cancelledId).execute();
  expect(await faults()).toEqual([`Order ${t.cancelledId} has no lines.`]);
});

test('names a picture that is changed or missing, even if only an order shows it', async () => {
  await t.db.updateTable('products').set({ image_url: 'https://pictures.example/a.png' }).execute();
  await t.runtime.files.write(t.pictureKey, Buffer.from('another'));
  expect(await faults()).toEqual([`The picture /${t.pictureKey} does not match its hash.`]);
  await t.runtime.files.remove(t.pictureKey);
  expect(await faults()).toEqual([`The picture /${t.pictureKey} is missing.`]);
});

test('names each bad file of a live or canary release, compressed copies included', async () => {
  await t.runtime.files.remove('bundles/shell/old.js');
  await t.runtime.files.remove('bundles/shell/canary.js');
  await t.runtime.files.write('bundles/shell/live.js.br', Buffer.from('not brotli'));
  await t.runtime.files.write('bundles/shell/live.js.gz', gzipSync('another'));
  expect(await faults()).toEqual([
    'The release file bundles/shell/canary.js is missing.',
    'The release file bundles/shell/live.js.br does not match its hash.',
    'The release file bundles/shell/live.js.gz does not match its hash.',
  ]);
});

test('reads one moment, while orders go on', async () => {
  const seen = await t.runtime.dialect.snapshot(t.db, async ({ db }) => {
    const stock = () => db.selectFrom('variants').select('stock').execute();
    const before = await stock();
    await t.buy(1);
    return [before, await stock()];
  });
  expect(seen).toEqual([[{ stock: 7 }], [{ stock: 7 }]]);
});

test.each(['check', 'export products'])(
  '%s refuses a folder with no shop, and creates none',
  async (command) => {
    const folder = path.join(t.env.HAAT_DATA_DIR, 'elsewhere');
    expect(await runHaat({ HAAT_DATA_DIR: folder }, ...command.split(' '))).toMatchObject({
      code: 1,
      err: expect.stringContaining('There is no shop in'),
    });
    expect(existsSync(folder)).toBe(false);
  },
);

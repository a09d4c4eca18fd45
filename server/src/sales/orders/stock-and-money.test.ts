/** Runs random histories against the shop and against a few lines of arithmetic, which must agree at every step. */

import { ORDER_STATUSES } from '@haat/shared-contracts/orders/order-status';
import fc from 'fast-check';
import { editProduct, placeOrder, setStatus } from '../../testing/shopping';
import { rowsWhere } from '../../testing/stored';
import { testShop, type Person } from '../../testing/test-shop';

const t = testShop();

interface Goods {
  _id: string;
  variant: string;
  paise: number;
  stock: number;
  sold: number;
  onSale: boolean;
}
interface Sale {
  _id: string;
  lines: { goods: Goods; count: number }[];
  paise: number;
  status: string;
  sent: boolean;
}
interface Model {
  buyer: Person;
  goods: Goods[];
  sales: Sale[];
}

const outcomes = new Set<string>();
const holdsStock = (status: string) => status !== 'Cancelled' && status !== 'Rejected';
const pick = <Item>(items: Item[], index: number) => items[index % items.length] as Item;
const inStock = (lines: Sale['lines']) =>
  lines.every(
    ({ goods }) =>
      lines.reduce((sum, each) => sum + (each.goods === goods ? each.count : 0), 0) <= goods.stock,
  );

function take(lines: Sale['lines'], sign: number) {
  for (const { goods, count } of lines) {
    goods.stock -= sign * count;
    goods.sold += sign * count;
  }
}

function expectOutcome(kind: string, reply: { status: number }, allowed: boolean, refusal = 409) {
  expect(reply.status).toBe(allowed ? 200 : refusal);
  outcomes.add(`${kind} ${reply.status}`);
  return allowed;
}

function mayMove(sale: Sale, status: string) {
  if (sale.status === 'Delivered') return status === 'Delivered';
  return holdsStock(sale.status) || !holdsStock(status) || inStock(sale.lines);
}

function move(sale: Sale, status: string) {
  take(sale.lines, Number(holdsStock(status)) - Number(holdsStock(sale.status)));
  sale.status = status;
  sale.sent ||= ['Dispatched', 'Delivered'].includes(status);
}

async function expectAgreement({ buyer, goods, sales }: Model) {
  const listed = (await t.call(null, 'GET', `/api/products?ids=${goods.map(({ _id }) => _id).join()}`)).data;
  expect(listed.toReversed()).toMatchObject(
    goods
      .filter(({ onSale }) => onSale)
      .map(({ _id, paise, stock, sold }) => ({ _id, price: paise / 100, quantity: stock, sold })),
  );
  for (const { variant, stock } of goods) {
    const ledger = await rowsWhere(t, 'stock_ledger', 'variant_id', variant);
    expect(ledger.reduce((sum, { change }) => sum + Number(change), 0)).toBe(stock);
  }
  expect((await t.call(buyer, 'GET', '/api/orders/me')).data.toReversed()).toMatchObject(
    sales.map(({ _id, paise, status }) => {
      const tax = Number((BigInt(paise) * 5n + 50n) / 100n);
      return {
        _id,
        orderStatus: status,
        total: paise / 100,
        tax: tax / 100,
        grandTotal: (paise + tax) / 100,
      };
    }),
  );
}

function command<Input>(
  name: string,
  input: fc.Arbitrary<Input>,
  run: (model: Model, input: Input) => Promise<void>,
  needsSale = false,
) {
  return input.map((value): fc.AsyncCommand<Model, unknown> => ({
    check: ({ sales }) => !needsSale || sales.length > 0,
    run: (model) => run(model, value).then(() => expectAgreement(model)),
    toString: () => `${name} ${JSON.stringify(value)}`,
  }));
}

const index = fc.nat(11);
const price = fc.integer({ min: 1, max: 1_00_00_000_00 });

const order = command(
  'order',
  fc.array(fc.tuple(index, fc.integer({ min: 1, max: 4 })), { minLength: 1, maxLength: 3 }),
  async (model, wanted) => {
    const lines = wanted.map(([at, count]) => ({ goods: pick(model.goods, at), count }));
    const reply = await placeOrder(
      t,
      model.buyer,
      lines.map(({ goods, count }) => ({ product: goods._id, count, price: goods.paise / 100 })),
    );
    if (!expectOutcome('order', reply, inStock(lines) && lines.every(({ goods }) => goods.onSale))) return;
    const paise = lines.reduce((sum, { goods, count }) => sum + goods.paise * count, 0);
    model.sales.push({ _id: reply.data._id, lines, paise, status: 'Order Placed', sent: false });
    take(lines, 1);
  },
);

const changeStatus = command(
  'status',
  fc.tuple(index, fc.constantFrom(...ORDER_STATUSES)),
  async ({ sales }, [at, status]) => {
    const sale = pick(sales, at);
    const kind = holdsStock(sale.status) || !holdsStock(status) ? 'status' : 'reopen';
    if (expectOutcome(kind, await setStatus(t, sale, status), mayMove(sale, status))) move(sale, status);
  },
  true,
);

const cancel = command(
  'cancel',
  index,
  async ({ buyer, sales }, at) => {
    const sale = pick(sales, at);
    const reply = await t.call(buyer, 'POST', `/api/orders/${sale._id}/cancel`);
    if (expectOutcome('cancel', reply, !sale.sent || sale.status === 'Cancelled')) move(sale, 'Cancelled');
  },
  true,
);

const edit = command('edit', fc.tuple(index, price, fc.nat(6)), async (model, [at, paise, stock]) => {
  const goods = pick(model.goods, at);
  const reply = await editProduct(t, goods, {
    price: paise / 100,
    quantity: stock,
    expectedQuantity: goods.stock,
  });
  if (expectOutcome('edit', reply, goods.onSale, 404)) Object.assign(goods, { paise, stock });
});

const archive = command('archive', fc.constant(2), async (model, at) => {
  const goods = pick(model.goods, at);
  expectOutcome('archive', await t.call(t.owner, 'DELETE', `/api/products/${goods._id}`), goods.onSale, 404);
  goods.onSale = false;
});

test('any history of orders, cancellations, status changes and edits keeps stock and money exact', async () => {
  const history = fc.commands(
    [
      order,
      order,
      order,
      changeStatus,
      changeStatus,
      changeStatus,
      changeStatus,
      cancel,
      edit,
      edit,
      archive,
    ],
    { maxCommands: 50, size: 'max' },
  );
  await fc.assert(
    fc.asyncProperty(fc.tuple(price, price, price), history, async (prices, commands) => {
      const model: Model = { buyer: await t.makePerson(), goods: [], sales: [] };
      for (const paise of prices) {
        const { _id, variants } = await t.makeProduct({ price: paise / 100, quantity: 6 });
        model.goods.push({ _id, variant: pick(variants, 0)._id, paise, stock: 6, sold: 0, onSale: true });
      }
      await fc.asyncModelRun(() => ({ model, real: null }), commands);
    }),
    { seed: 20, numRuns: process.env.HAAT_FULL ? 80 : 20 },
  );
  const bothWays = ['order', 'status', 'reopen', 'cancel'].flatMap((kind) => [`${kind} 200`, `${kind} 409`]);
  expect([...outcomes]).toEqual(expect.arrayContaining([...bothWays, 'edit 200', 'edit 404']));
});

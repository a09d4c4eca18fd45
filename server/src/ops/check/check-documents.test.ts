import { openInvoicingShop, type InvoicingShop } from '../../testing/invoicing';
import { checkShop } from './check-shop';

let t: InvoicingShop;
let invoice: { _id: string; number: string };
let credit: typeof invoice;
beforeEach(async () => {
  t = await openInvoicingShop();
  const order = await t.order();
  await t.move(order, 'Delivered');
  await t.takeBack(order, 0, 1);
  [invoice, credit] = (await t.documents(order)) as [never, never];
});
afterEach(() => t.close());

const editLines = ({ _id }: typeof invoice, fields: object) =>
  t.db.updateTable('document_lines').set(fields).where('document_id', '=', _id).execute();

test('names a document that differs from its lines or its order', async () => {
  await t.db.updateTable('documents').set({ tax_paise: 1 }).where('id', '=', invoice._id).execute();
  await editLines(credit, { igst_paise: 1 });
  expect(await checkShop(t.runtime)).toEqual([
    `Document ${invoice.number} differs from the sum of its lines.`,
    `Document ${credit.number} has a line whose GST differs from the line's tax.`,
    `Document ${invoice.number} differs from its order's total or tax.`,
  ]);
});

test('names an invoice that is credited too much', async () => {
  await editLines(credit, { count: 4 });
  expect(await checkShop(t.runtime)).toEqual([
    `Document ${invoice.number} is credited with more than it charged.`,
  ]);
});

test('names a number that its series would give again', async () => {
  await t.db.updateTable('document_series').set({ next_serial: 1 }).where('kind', '=', 'invoice').execute();
  expect(await checkShop(t.runtime)).toEqual([
    `The number ${invoice.number} would be given again, so raise its series' next number.`,
  ]);
});

test('names stock that came back with a return that restocked nothing', async () => {
  await t.db.updateTable('order_returns').set({ restocked: 0 }).execute();
  expect(await checkShop(t.runtime)).toEqual([
    `Product ${t.kettle._id} counts 2 as sold, but its orders hold 3.`,
    expect.stringMatching(/should hold 3 of variant \w+, but the ledger gave it 2/),
  ]);
});

test('passes a shop whose sold variant has been retired', async () => {
  const variants = ['S', 'M'].map((Size) => ({ options: { Size }, price: 10, quantity: 5 }));
  await t.send('PUT', `/api/products/${t.kettle._id}`, { variants });
  expect(
    await t.db.selectFrom('variants').select('id').where('retired_at', 'is not', null).execute(),
  ).toHaveLength(1);
  expect(await checkShop(t.runtime)).toEqual([]);
});

import { orderReference } from '@haat/shared-contracts/orders/reference';
import { updateUser } from '../../../core/users/users';
import { collectMail, PUBLIC_URL } from '../../../testing/mailbox';
import { line, placeOrder, setStatus } from '../../../testing/shopping';
import { testShop } from '../../../testing/test-shop';

const t = testShop();
beforeEach(() => collectMail(t));

async function order(title = 'Kettle', key?: string) {
  const [buyer, product] = [await t.makePerson(), await t.makeProduct({ title, price: 499.9 })];
  const place = () => placeOrder(t, buyer, [line(product)], key);
  return { buyer, place, placed: (await place()).data };
}

test('the buyer hears once of the placing, the dispatch and the delivery', async () => {
  const { buyer, placed, place } = await order('Kettle', 'key');
  await place();
  for (const status of ['Processing', 'Order Placed', 'Dispatched', 'Dispatched', 'Delivered'])
    await setStatus(t, placed, status);
  const mails = await collectMail(t);
  expect(mails.map(({ subject }) => subject).sort()).toEqual(
    ['delivered', 'dispatched', 'placed'].map(
      (state) => `Order ${orderReference(placed._id)} has been ${state}`,
    ),
  );
  for (const mail of mails) {
    expect(mail.to).toMatchObject({ value: [{ address: buyer.email }] });
    expect(mail.text).toContain('Tax: ₹25.00\nGrand Total: ₹524.90');
    expect(mail.html).toContain(`href="${PUBLIC_URL}/orders/view/${placed._id}"`);
  }
  expect(await collectMail(t)).toEqual([]);
});

test('a cancelled order has its mail, and a refused one has none', async () => {
  const { buyer, placed } = await order();
  await collectMail(t);
  await t.call(buyer, 'POST', `/api/orders/${placed._id}/cancel`);
  expect((await placeOrder(t, buyer, [line(await t.makeProduct(), 11)])).status).toBe(409);
  expect((await collectMail(t)).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('cancelled'),
  ]);
});

test("people's text stays text in the body and the headers", async () => {
  const { buyer } = await order('</script><b>x</b>');
  await updateUser(t.db, buyer._id, { username: 'आशा\r\nBcc: a@example.in', email: 'one,two@example.in' });
  const [mail] = await collectMail(t);
  expect(mail.text).toContain('1 × </script><b>x</b>');
  expect(mail.html).not.toMatch(/<b>|<\/script>/);
  expect(mail.bcc).toBeUndefined();
  expect(mail.to).toMatchObject({ value: [{ name: expect.stringContaining('आशा') }] });
});

test('a deleted user gets nothing', async () => {
  const { buyer } = await order();
  await t.call(t.owner, 'DELETE', `/api/users/${buyer._id}`);
  expect(await collectMail(t)).toEqual([]);
  expect(await t.db.selectFrom('outbox').selectAll().execute()).toEqual([]);
});

import { newMobile, orderAsGuest, setCheckout } from '../../../testing/guest-shopping';
import { collectMail, PUBLIC_URL, sendDueMail } from '../../../testing/mailbox';
import { line, placeOrder, setStatus } from '../../../testing/shopping';
import { everythingStored } from '../../../testing/stored';
import { ADDRESS, testShop } from '../../../testing/test-shop';
import { sweepMailFiles } from '../../../core/mail/mail-files';
import { ROUTES } from '../../../app/routes';

const t = testShop();
const KEY = 'a-random-key-of-enough-length';

const byLink = (key: string, method: 'GET' | 'POST', url: string) =>
  t.call(null, method, url, undefined, { 'x-order-key': key });
const stockOf = async ({ _id }: { _id: string }) =>
  (await t.call(null, 'GET', `/api/products/${_id}`)).data.quantity;

test('a new shop takes no order without an account', async () => {
  const products = [line(await t.makeProduct())];
  const before = await everythingStored(t);
  expect(await orderAsGuest(t, { products })).toMatchObject({ status: 403 });
  expect(await everythingStored(t)).toEqual(before);
});

describe('with guests allowed', () => {
  beforeEach(async () => {
    await setCheckout(t, { guests: true });
    await t.call(t.owner, 'PUT', '/api/settings/cod', {});
    await collectMail(t);
  });

  test("one mobile is one buyer however it is written, and never reveals an earlier buyer's name", async () => {
    const first = await orderAsGuest(t, { mobile: '98111 22333', name: 'First Name' });
    const second = await orderAsGuest(t, { mobile: '+91-९८१११२२३३३', name: 'Second Name' });
    expect(second.data.order).toMatchObject({
      orderBy: { _id: first.data.order.orderBy._id, username: 'Second Name' },
      shippingAddress: { mobile: '9811122333' },
      grandTotal: 838.95,
    });
    expect(JSON.stringify(second)).not.toContain('First Name');
  });

  test('a guest is not among the users, and cannot be given a role', async () => {
    const { _id } = (await orderAsGuest(t)).data.order.orderBy;
    expect(JSON.stringify(await t.call(t.owner, 'GET', '/api/users'))).not.toContain(_id);
    expect((await t.call(t.owner, 'PUT', `/api/users/${_id}`, { isAdmin: true })).status).toBe(409);
  });

  test.each([
    [{ mobile: '12345' }, 'address.mobile'],
    [{ name: ' ' }, 'address.name'],
    [{ email: 'nobody' }, 'email'],
    [{ key: 'short' }, 'Idempotency-Key'],
  ])('refuses %j', async (fields, field) => {
    expect(await orderAsGuest(t, fields)).toMatchObject({ status: 400, data: { field } });
  });

  test('a refused order leaves no buyer behind', async () => {
    const products = [line(await t.makeProduct({ quantity: 1 }), 2)];
    const before = await everythingStored(t);
    expect(await orderAsGuest(t, { products })).toMatchObject({
      status: 409,
      data: { reason: 'out-of-stock' },
    });
    expect(await everythingStored(t)).toEqual(before);
  });

  test('five tries at once with one key make one order, which a retry gets even after guests are turned off', async () => {
    const product = await t.makeProduct({ quantity: 1 });
    const order = { mobile: newMobile(), products: [line(product)], key: KEY };
    const replies = await Promise.all([1, 2, 3, 4, 5].map(() => orderAsGuest(t, order)));
    await setCheckout(t, {});
    replies.push(await orderAsGuest(t, order));
    expect(replies[0].status).toBe(200);
    for (const reply of replies) expect(reply).toEqual(replies[0]);
    expect(await stockOf(product)).toBe(0);
    for (const other of [{ mobile: newMobile() }, { products: [line(product, 2)] }]) {
      expect(await orderAsGuest(t, { ...order, ...other })).toMatchObject({ status: 409, data: null });
    }
  });

  test('the link shows the order, gives its invoice, and cancels it until dispatch', async () => {
    const product = await t.makeProduct();
    const [kept, dropped] = [await orderAsGuest(t), await orderAsGuest(t, { products: [line(product)] })].map(
      ({ data }) => data,
    );
    expect(await byLink(dropped.key, 'POST', `/api/orders/${dropped.order._id}/cancel`)).toMatchObject({
      data: { orderStatus: 'Cancelled' },
    });
    expect(await stockOf(product)).toBe(10);

    const url = `/api/orders/${kept.order._id}`;
    await setStatus(t, kept.order, 'Dispatched');
    expect((await byLink(kept.key, 'GET', `${url}/timeline`)).data.events.map(({ by }) => by)).toEqual([
      ADDRESS.name,
      'the shop',
    ]);
    expect((await byLink(kept.key, 'POST', `${url}/cancel`)).status).toBe(409);
    const invoice = await t.app.inject({ url: `${url}/invoice`, headers: { 'x-order-key': kept.key } });
    expect(invoice.body).toMatch(/^%PDF/);
  });

  test("a key opens no other order, not even the same mobile's, and no call that is not declared for it", async () => {
    const mobile = newMobile();
    const [mine, other] = [await orderAsGuest(t, { mobile }), await orderAsGuest(t, { mobile })].map(
      ({ data }) => data,
    );
    for (const route of ROUTES.filter(({ access }) => access !== 'public')) {
      const url = route.path.replace(/:\w+/g, other.order._id);
      const { statusCode } = await t.app.inject({
        method: route.method,
        url,
        headers: { 'x-order-key': mine.key },
      });
      expect([route.path, statusCode]).toEqual([route.path, route.byOrderLink ? 404 : 401]);
    }
    for (const key of ['', mine.key.slice(0, -1), `${mine.key}x`]) {
      expect((await byLink(key, 'GET', `/api/orders/${mine.order._id}`)).status).toBe(404);
    }
    expect(JSON.stringify(await everythingStored(t))).not.toContain(mine.key);
  });

  test("each order's mail goes only to the e-mail given with it, with its link", async () => {
    const mobile = newMobile();
    const { data } = await orderAsGuest(t, { mobile, email: 'first@mail.example' });
    await orderAsGuest(t, { mobile });
    await orderAsGuest(t, { mobile, email: 'second@mail.example' });
    await sendDueMail(t);
    await sweepMailFiles(t.runtime);
    const mails = await collectMail(t);
    expect(mails).toMatchObject(
      ['first', 'second'].map((name) => ({ to: { value: [{ address: `${name}@mail.example` }] } })),
    );
    expect(mails[0]?.text).toContain(`${PUBLIC_URL}/track/${data.order._id}#${data.key}`);
  });

  test('deleting a guest ends their links, and erases their e-mail', async () => {
    const mobile = newMobile();
    const { order, key } = (await orderAsGuest(t, { mobile, email: 'gone@mail.example' })).data;
    expect((await t.call(t.owner, 'DELETE', `/api/users/${order.orderBy._id}`)).status).toBe(200);
    expect((await byLink(key, 'GET', `/api/orders/${order._id}`)).status).toBe(404);
    expect(JSON.stringify(await everythingStored(t))).not.toContain('gone@');
    expect((await orderAsGuest(t, { mobile })).data.order.orderBy._id).not.toBe(order.orderBy._id);
  });

  test('the cap on open orders holds for a mobile, for orders sent at once', async () => {
    await t.call(t.owner, 'PUT', '/api/settings/cod', { openOrderCap: 2 });
    const mobile = newMobile();
    const replies = await Promise.all([1, 2, 3, 4].map(() => orderAsGuest(t, { mobile })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409]);
  });

  test('a refusal does not say what a mobile has on the way', async () => {
    await t.call(t.owner, 'PUT', '/api/settings/cod', { openOrderValue: 1000 });
    const mobile = newMobile();
    await orderAsGuest(t, { mobile });
    const { msg } = await orderAsGuest(t, { mobile, products: [line(await t.makeProduct({ price: 500 }))] });
    expect(msg).toContain('You have other orders on the way');
  });

  test('a block follows the mobile from a guest to an account, and back', async () => {
    const [guestMobile, accountMobile] = [newMobile(), newMobile()];
    const { order } = (await orderAsGuest(t, { mobile: guestMobile })).data;
    await setStatus(t, order, 'Cancelled');
    await t.call(t.owner, 'PUT', `/api/blocked-buyers/${order.orderBy._id}`);
    const shopper = await t.makePerson();
    await t.call(shopper, 'POST', '/api/addresses/new', { ...ADDRESS, mobile: guestMobile });
    const blocked = { status: 409, data: { control: 'buyer' } };
    expect(await placeOrder(t, shopper, [line(await t.makeProduct())])).toMatchObject(blocked);
    expect(await orderAsGuest(t, { mobile: guestMobile })).toMatchObject(blocked);

    await t.call(shopper, 'POST', '/api/addresses/new', { ...ADDRESS, mobile: accountMobile });
    await t.call(t.owner, 'PUT', `/api/blocked-buyers/${shopper._id}`);
    expect(await orderAsGuest(t, { mobile: `0${accountMobile}` })).toMatchObject(blocked);
  });
});

describe('with rate limits', () => {
  const limited = testShop({ HAAT_RATE_LIMIT: 'on' });

  test('a sixth order by one mobile or e-mail must wait, but a retry need not', async () => {
    await setCheckout(limited, { guests: true });
    const order = {
      mobile: newMobile(),
      email: 'same@mail.example',
      products: [line(await limited.makeProduct())],
    };
    for (const n of [1, 2, 3, 4, 5])
      expect((await orderAsGuest(limited, { ...order, key: KEY + n })).status).toBe(200);
    expect((await orderAsGuest(limited, { ...order, email: '' })).status).toBe(429);
    expect((await orderAsGuest(limited, { ...order, mobile: newMobile() })).status).toBe(429);
    expect((await orderAsGuest(limited, { ...order, key: `${KEY}5` })).status).toBe(200);
  });
});

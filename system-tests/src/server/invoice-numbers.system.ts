import type { OrderDocument } from '@haat/shared-contracts/invoices/documents';
import { countByStatus, DATABASES, newFleet, OWNER, times, type Fleet } from '../testing/fleet';

const SELLER = { legalName: 'Test Traders', address: 'Pune', stateCode: '27', gstin: '27AAAAA0000A1Z2' };
const ORDERS = 100;

describe.each(DATABASES)('invoice numbers on %s', (database) => {
  let fleet: Fleet;
  beforeAll(async () => {
    fleet = await newFleet(database);
  });
  afterAll(() => fleet?.remove());

  test('100 dispatches at once over two servers get 100 consecutive numbers, dated in order', async () => {
    const [one, other] = await Promise.all([fleet.serve(), fleet.serve()]);
    const either = (index: number) => (index % 2 ? one : other);
    const owner = await one.logIn(OWNER);
    const { _id: product } = await one.makeProduct({ quantity: ORDERS });
    await one.call(owner, 'PUT', '/api/settings/seller', SELLER);
    await one.call(owner, 'PUT', `/api/products/${product}`, { tax: { hsn: '8516' } });
    const shopper = await one.makeShopper();
    const ids = await times(
      ORDERS,
      async (index) => (await one.order(shopper, product, `${index}`)).data._id,
    );
    const move = (server: typeof one, index: number, orderStatus: string) =>
      server.send(owner, 'POST', `/api/orders/${ids[index]}`, { orderStatus });

    expect(countByStatus(await times(ORDERS, (index) => move(either(index), index, 'Dispatched')))).toEqual({
      200: ORDERS,
    });
    // Each rejection goes to both servers, and takes the product's lock as well as the numbers'.
    expect(
      countByStatus(await times(2 * ORDERS, (index) => move(either(index), index >> 1, 'Rejected'))),
    ).toEqual({ 200: 2 * ORDERS });

    const documents = await other.call<OrderDocument[]>(owner, 'GET', '/api/documents');
    for (const kind of ['invoice', 'credit-note']) {
      const series = documents
        .filter((each) => each.kind === kind)
        .sort((a, b) => a.number.localeCompare(b.number));
      expect(series.map(({ number }) => Number(number.slice(-6)))).toEqual(ids.map((_, index) => index + 1));
      expect(series.map(({ orderId }) => orderId).sort()).toEqual([...ids].sort());
      const dates = series.map(({ issuedAt }) => issuedAt);
      expect(dates).toEqual([...dates].sort());
    }

    const [first, second] = await times(2, async (index) => {
      const headers = { 'x-auth-token': shopper.token };
      return (await fetch(`${either(index).url}/api/orders/${ids[0]}/invoice`, { headers })).text();
    });
    expect(first).toMatch(/^%PDF-/);
    expect(second).toBe(first);
    expect(await fleet.run(['check'])).toMatchObject({ code: 0 });
  });
});

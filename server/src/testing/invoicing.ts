import type { Product } from '@haat/shared-contracts/catalog/product';
import type { OrderDocument } from '@haat/shared-contracts/invoices/documents';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { TaxRule } from '@haat/shared-contracts/tax/tax-rule';
import { parse } from 'csv-parse/sync';
import { indiaDate } from '../platform/database/india-time';
import { line } from './shopping';
import { ADDRESS, openTestShop } from './test-shop';

/** In Tamil Nadu, as the test address is. */
export const SELLER = {
  legalName: 'Test Traders',
  address: '1 Market Road, Madurai',
  stateCode: '33',
  gstin: '33AAAAA0000A1Z9',
};

const PIN_CODES: Record<string, string> = {
  Kerala: '682001',
  Goa: '403001',
  chandigarh: '160017',
  Ladakh: '194101',
};

export type InvoicingShop = Awaited<ReturnType<typeof openInvoicingShop>>;

/** A shop with a GSTIN, a buyer and a kettle that has an HSN. */
export async function openInvoicingShop() {
  const t = await openTestShop();
  const buyer = await t.makePerson();

  /** As the owner unless told. Resolves to the reply's data, and throws at a refusal. */
  async function send(method: 'GET' | 'POST' | 'PUT', url: string, body?: object, as = t.owner) {
    const { status, msg, data } = await t.call(as, method, url, body);
    if (status >= 400) throw new Error(`${url}: ${msg}`);
    return data;
  }

  const file = (url: string, as = t.owner) => t.app.inject({ url, headers: { 'x-auth-token': as.token } });
  const goods = (fields: object = {}, tax: Partial<TaxRule> = {}) =>
    t.makeProduct({
      quantity: 1000,
      price: 100.1,
      ...fields,
      ...({ tax: { hsn: '8516', ...tax } } as object),
    });
  const kettle = await goods();
  await send('PUT', '/api/settings/seller', SELLER);

  return {
    ...t,
    ...{ buyer, kettle, send, file, goods },
    async order(
      counts: [Product, number][] = [[kettle, 3]],
      address: Partial<typeof ADDRESS> = {},
    ): Promise<Order> {
      const pinCode = PIN_CODES[address.state ?? ''] ?? ADDRESS.pinCode;
      await send('POST', '/api/addresses/new', { ...ADDRESS, pinCode, ...address }, buyer);
      return send('POST', '/api/orders/place', { products: counts.map((each) => line(...each)) }, buyer);
    },
    async move(order: Order, ...statuses: string[]): Promise<void> {
      for (const orderStatus of statuses) await send('POST', `/api/orders/${order._id}`, { orderStatus });
    },
    takeBack: (order: Order, position: number, count: number, restock = true) =>
      send('POST', `/api/orders/${order._id}/returns`, {
        lines: [{ variant: order.products[position]?.variant, count }],
        restock,
      }),
    documents: async (order: Order): Promise<OrderDocument[]> =>
      (await send('GET', `/api/orders/${order._id}/documents`)).documents,
    async report(
      report: string,
      month = indiaDate(Date.now()).slice(0, 7),
    ): Promise<Record<string, string>[]> {
      const { body } = await file(`/api/documents/monthly?report=${report}&month=${month}`);
      return parse(body, { bom: true, columns: true });
    },
  };
}

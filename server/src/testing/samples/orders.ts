import type { Order } from '@haat/shared-contracts/orders/order';
import type { TopicSamples } from '../sample-context';
import { line, placeOrder, setStatus } from '../shopping';
import { ADDRESS } from '../test-shop';

let nextNumber = 0;

export const samples: TopicSamples = ({ t, call, holder }) => {
  async function lines() {
    await t.call(holder, 'POST', '/api/addresses/new', ADDRESS);
    return [line(await t.makeProduct({ quantity: 1000 }))];
  }
  let order: Order;
  async function orderId() {
    order = (await placeOrder(t, holder, await lines())).data;
    if (call === 'POST /api/orders/:orderId/invoice') {
      // As an order that was dispatched before there were invoices.
      await t.db.updateTable('orders').set({ status: 'Dispatched' }).where('id', '=', order._id).execute();
    } else if (/returns|invoice|documents/.test(call)) await setStatus(t, order, 'Delivered');
    if (call.includes('/parcel')) {
      await setStatus(t, order, 'Dispatched');
      await t.call(t.owner, 'PUT', `/api/orders/${order._id}/parcel`, { parcelState: 'undelivered' });
    }
    return order._id;
  }
  const variantId = async () => (await t.makeProduct()).variants[0]?._id as string;

  return {
    values: {
      ':orderId': orderId,
      ':documentId': async () =>
        (
          await t.db
            .selectFrom('documents')
            .select('id')
            .where('order_id', '=', order._id)
            .executeTakeFirstOrThrow()
        ).id,
      ':pinCode': () => ADDRESS.pinCode,
    },
    bodies: {
      'POST /api/carts': async () => ({ products: await lines() }),
      'POST /api/orders/place': async () => ({
        products: await lines(),
        grandTotal: 838.95,
        paymentType: 'COD',
      }),
      'POST /api/orders/:orderId': () => ({ orderStatus: 'Processing' }),
      'POST /api/orders/statuses': async () => ({ orders: [await orderId()], orderStatus: 'Processing' }),
      'PUT /api/orders/:orderId/tracking': () => ({ courier: 'Post', trackingNumber: 'EE1' }),
      'PUT /api/orders/:orderId/address': () => ({ ...ADDRESS, city: 'Pune' }),
      'POST /api/orders/:orderId/returns': () => ({
        lines: [{ variant: order.products[0]?.variant, count: 1 }],
        restock: true,
        refundNote: 'Paid in cash',
      }),
      'POST /api/orders/:orderId/invoice': () => ({ stateCode: '33', hsns: [{ position: 0, hsn: '6109' }] }),
      'PUT /api/documents/numbering': () => ({ invoice: (nextNumber += 100) }),
    },
    queries: {
      'GET /api/documents/monthly': () => 'month=2026-04&report=states',
      'GET /api/carts/goods': async () => `variants=${await variantId()}`,
      'GET /api/packing-slips': async () => `orders=${await orderId()}`,
    },
  };
};

import type { TopicSamples } from '../sample-context';
import { line, placeOrder, setStatus } from '../shopping';
import { ADDRESS } from '../test-shop';

let layouts = 0;

export const samples: TopicSamples = ({ t, holder, asOwner }) => {
  const layout = () => ({
    name: `Courier ${(layouts += 1)}`,
    trackingUrl: 'https://courier.example/track/{number}',
    defaultWeight: 500,
    defaultSize: '30 x 20 x 5',
    columns: [{ header: 'Order', field: 'reference', text: '' }],
  });
  async function layoutId() {
    // A shop may have only so many.
    if (layouts % 20 === 19) await t.db.deleteFrom('courier_layouts').execute();
    return (await asOwner('POST', '/api/couriers/layouts', layout()))._id;
  }
  async function deliveredOrder() {
    await t.call(holder, 'POST', '/api/addresses/new', ADDRESS);
    const { data } = await placeOrder(t, holder, [line(await t.makeProduct())]);
    await setStatus(t, data, 'Delivered');
    return data._id;
  }
  async function paymentId() {
    const order = await deliveredOrder();
    await asOwner('POST', '/api/cash/payments', { order });
    return (await asOwner('GET', `/api/cash/orders?q=${order}`))[0].payments[0]._id;
  }

  return {
    values: { ':layout': layoutId, ':paymentId': paymentId },
    bodies: {
      'POST /api/couriers/layouts': layout,
      'PUT /api/couriers/layouts/:layout': layout,
      'PUT /api/orders/:orderId/parcel': () => ({ parcelState: 'lost' }),
      'POST /api/cash/payments': async () => ({ order: await deliveredOrder() }),
    },
    queries: {
      'GET /api/couriers/booking-sheet': async () => `layout=${await layoutId()}`,
      'GET /api/cash/month': () => 'month=2026-04',
    },
  };
};

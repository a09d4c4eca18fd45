import type { TopicSamples } from '../sample-context';
import { line, placeOrder } from '../shopping';
import { ADDRESS } from '../test-shop';

export const samples: TopicSamples = ({ t, holder }) => {
  async function orderId(): Promise<string> {
    await t.call(holder, 'POST', '/api/addresses/new', ADDRESS);
    return (await placeOrder(t, holder, [line(await t.makeProduct())])).data._id;
  }
  return {
    bodies: { 'POST /api/packing/invoices': async () => ({ orders: [await orderId()] }) },
    queries: { 'GET /api/packing/papers': async () => `orders=${await orderId()}` },
  };
};

import type { TopicSamples } from '../sample-context';
import { line, placeOrder, setStatus } from '../shopping';

export const samples: TopicSamples = ({ t, call, holder, asOwner }) => ({
  values: {
    async ':returnId'() {
      const order = (await placeOrder(t, holder, [line(await t.makeProduct())])).data;
      await setStatus(t, order, 'Delivered');
      const lines = [{ variant: order.products[0].variant, count: 1 }];
      await asOwner('POST', `/api/orders/${order._id}/returns`, {
        lines,
        restock: true,
        refundPaid: call.startsWith('DELETE'),
      });
      return (await asOwner('GET', `/api/refunds?order=${order._id}`))[0]._id;
    },
  },
  bodies: { 'PUT /api/refunds/:returnId/payment': () => ({ reference: '412345678901' }) },
});

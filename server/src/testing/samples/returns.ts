import type { Order } from '@haat/shared-contracts/orders/order';
import type { TopicSamples } from '../sample-context';
import { line, placeOrder, plainPicture, setStatus } from '../shopping';

export const samples: TopicSamples = ({ t, call, holder, asOwner }) => {
  if (!call.includes('return-requests')) return {};
  let delivered: Order | undefined;
  async function order(): Promise<Order> {
    if (delivered) return delivered;
    await asOwner('PUT', '/api/settings/returns', { days: 7 });
    const placed = await placeOrder(t, holder, [line(await t.makeProduct())]);
    return (delivered = (await setStatus(t, placed.data, 'Delivered')).data);
  }
  const body = async () => ({
    lines: [{ variant: (await order()).products[0]?.variant, count: 1 }],
    reason: 'Too small',
    note: 'Tight at the shoulders',
    upiId: 'buyer@bank',
  });
  async function requestId() {
    const url = `/api/orders/${(await order())._id}/return-requests`;
    const { _id } = (await t.call(holder, 'POST', url, await body())).data;
    if (call.endsWith('/receive')) await asOwner('POST', `/api/return-requests/${_id}/approve`, {});
    if (call.endsWith('/photo')) {
      const webp_base64 = (await plainPicture().webp().toBuffer()).toString('base64');
      await t.db.insertInto('return_photos').values({ request_id: _id, webp_base64 }).execute();
    }
    return _id;
  }
  return {
    values: { ':orderId': async () => (await order())._id, ':requestId': requestId },
    bodies: {
      'POST /api/orders/:orderId/return-requests': body,
      'POST /api/return-requests/:requestId/approve': () => ({ answer: 'We will pick it up.' }),
      'POST /api/return-requests/:requestId/refuse': () => ({ answer: 'It has been worn.' }),
      'POST /api/return-requests/:requestId/receive': () => ({ restock: true }),
    },
  };
};

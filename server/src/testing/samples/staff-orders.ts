import type { TopicSamples } from '../sample-context';
import { line } from '../shopping';
import { ADDRESS } from '../test-shop';

export const samples: TopicSamples = ({ t }) => {
  const lines = async () => ({ products: [line(await t.makeProduct({ quantity: 1000 }))] });
  return {
    bodies: {
      'POST /api/orders/enter': async () => ({ ...(await lines()), address: ADDRESS, source: 'WhatsApp' }),
      'POST /api/orders/:orderId/lines/quote': lines,
      'PUT /api/orders/:orderId/lines': lines,
    },
  };
};

import type { TopicSamples } from '../sample-context';
import { deliver } from '../shopping';

export const samples: TopicSamples = ({ t, call, holder }) => {
  if (!call.includes('/reviews')) return {};
  async function review() {
    const product = await t.makeProduct();
    await deliver(t, holder, product);
    return (await t.call(holder, 'POST', `/api/products/${product._id}/reviews`, { rating: 4 })).data;
  }
  return {
    values: {
      ':productId': async () => (await review()).productId,
      ':reviewId': async () => (await review())._id,
    },
    bodies: {
      'POST /api/products/:productId/reviews': () => ({ rating: 5, text: 'It fits well.', photos: [] }),
      'PUT /api/manage/reviews/:reviewId': () => ({ reply: 'Thank you.', hidden: true }),
    },
  };
};

import type { TopicSamples } from '../sample-context';

export const samples: TopicSamples = ({ t, asOwner }) => {
  const fields = () => ({ title: 'Gifts', description: 'For anyone.', tags: 'Gift', maxPrice: 500 });
  const make = () => asOwner('POST', '/api/manage/collections', fields());
  return {
    values: {
      ':handle': async () => (await t.makeProduct()).handle,
      ':collectionId': async () => (await make())._id,
      ':slug': async () => (await make()).slug,
    },
    bodies: {
      'POST /api/manage/collections': fields,
      'PUT /api/manage/collections/:collectionId': fields,
      'POST /api/manage/products/change': async () => ({
        ids: [(await t.makeProduct())._id],
        pricePercent: -5,
        addTags: 'Gift',
      }),
    },
  };
};

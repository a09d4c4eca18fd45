import type { TopicSamples } from '../sample-context';

export const samples: TopicSamples = ({ t, asOwner }) => {
  const fields = async () => ({
    title: 'Diwali Sale',
    percentOff: 20,
    startsOn: '2020-01-01',
    endsOn: '2999-12-31',
    productIds: [(await t.makeProduct())._id],
  });
  return {
    values: { ':saleId': async () => (await asOwner('POST', '/api/sales', await fields()))._id },
    bodies: { 'POST /api/sales': fields, 'PUT /api/sales/:saleId': fields },
  };
};

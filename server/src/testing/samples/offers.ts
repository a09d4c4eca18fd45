import { newId } from '../../platform/database/ids';
import type { TopicSamples } from '../sample-context';
import { line } from '../shopping';

export const samples: TopicSamples = ({ t, asOwner }) => {
  const fields = () => ({
    code: newId(),
    kind: 'percent',
    value: 10,
    maxDiscount: 200,
    endsOn: '2099-01-01',
  });
  return {
    values: { ':offerId': async () => (await asOwner('POST', '/api/offers', fields()))._id },
    bodies: {
      'POST /api/offers': fields,
      'PUT /api/offers/:offerId': fields,
      'POST /api/orders/quote': async () => ({
        products: [line(await t.makeProduct())],
        coupon: 'DIWALI',
        pinCode: '625001',
      }),
      // No charge, as the other samples' totals count on free delivery.
      'PUT /api/settings/delivery': () => ({ days: 4, zones: [{ name: newId(), pinCodes: '19', fee: 90 }] }),
    },
  };
};

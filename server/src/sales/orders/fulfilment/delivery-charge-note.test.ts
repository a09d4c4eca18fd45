import { offeringShop } from '../../../testing/offering';
import { ADDRESS } from '../../../testing/test-shop';

const t = offeringShop();

test('an order corrected into another zone keeps its total, and the reply names a charge that differs', async () => {
  await t.charge({ fee: 50, freeFrom: 2000, zones: [{ name: 'Assam', pinCodes: ['78'], fee: 120 }] });
  await t.offer({ code: 'FREE', kind: 'free-delivery' });
  const product = await t.goods({ price: 1000 });
  const inAssam = { state: 'Assam', pinCode: '781001' };
  const correct = async (fields: object, count = 1, coupon?: string) => {
    const { _id } = (await t.place([[product, count]], { coupon })).data;
    return t.call(t.owner, 'PUT', `/api/orders/${_id}/address`, { ...ADDRESS, ...fields });
  };
  expect(await correct(inAssam)).toMatchObject({
    msg: 'The address has been corrected. Delivery to 781001 is ₹120.00, but the order keeps its charge of ₹50.00',
    data: { delivery: 50, grandTotal: 1100 },
  });
  const sameCharge = [
    await correct({ flat: '2B' }),
    await correct(inAssam, 2),
    await correct(inAssam, 1, 'FREE'),
  ];
  expect(sameCharge.map(({ msg }) => msg)).toEqual(Array(3).fill('The address has been corrected'));
});

import { KURTA, SAREE } from '../testing/sample-catalog';
import { jsonLdOf } from './json-ld';

const ORIGIN = 'https://shop.example';

test('a product with variants is a group, and each variant has its own link and price with tax', () => {
  const url = `${ORIGIN}/products/cotton-kurta`;
  expect(jsonLdOf({ ...KURTA, rating: { average: 4.5, count: 2 } }, ORIGIN)).toMatchObject({
    '@type': 'ProductGroup',
    productGroupID: KURTA._id,
    variesBy: ['https://schema.org/color', 'https://schema.org/size'],
    aggregateRating: { ratingValue: 4.5, ratingCount: 2 },
    hasVariant: [
      {
        color: 'Red',
        size: 'S',
        offers: {
          url: `${url}?variant=red-s`,
          price: '945.00',
          availability: 'https://schema.org/OutOfStock',
        },
      },
      { name: 'Cotton Kurta (Red / M)', offers: { price: '1050.00' } },
      { color: 'Blue', offers: { price: '1200.00' } },
    ],
  });
});

test('a plain product with no reviews claims no rating', () => {
  const plain = jsonLdOf(SAREE, ORIGIN);
  expect(plain).toMatchObject({ '@type': 'Product', offers: [{ price: '1574.48' }] });
  expect(plain).not.toHaveProperty('aggregateRating');
});

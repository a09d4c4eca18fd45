import { readPrice } from './price';

test.each([
  ['heels under 800', null, 800, 'heels'],
  ['below Rs. 1,500 shoes', null, 1_500, 'shoes'],
  ['tv 20k to 30k', 20_000, 30_000, 'tv'],
  ['tv 20-30k', 20_000, 30_000, 'tv'],
  ['jeans between 1000 and 1500', 1_000, 1_500, 'jeans'],
  ['watch above ₹2000 and below ₹5000', 2_000, 5_000, 'watch'],
  ['laptop over 1.5 lakh', 150_000, null, 'laptop'],
  ['kurti 500 se kam', null, 500, 'kurti'],
  ['५०० से कम जूते', null, 500, 'जूते'],
  ['bag around 1000', 800, 1_200, 'bag'],
  ['iphone 15 pro max under 90000', null, 90_000, 'iphone 15 pro max'],
])('reads the price in %s', (query, min, max, rest) => {
  expect(readPrice(query)).toMatchObject({ price: { min, max }, rest });
});

test.each([
  '4k tv',
  'bag under 5 kg',
  'shoes 8 to 10',
  'fridge 200 to 300 litres',
  'air max 90',
  'LK-100',
  'thunder 500',
])('finds no price in %s', (query) => expect(readPrice(query)).toBeUndefined());

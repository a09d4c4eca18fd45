import { decimal, wholeNumber } from '../api/input-fields';

test.each([
  ['2,600', 2600],
  ['1,23,456.50', 123456.5],
  ['123,456', 123456],
  ['₹5000', 5000],
  [' Rs. 1,299/- ', 1299],
  ['5%', 5],
  ['18 %', 18],
  ['५००', 500],
])('a number field reads %s', (typed, value) => {
  expect(decimal('Price').validateSync(typed)).toBe(value);
});

test.each(['2,6', '12,34', '0,500', '1.299,00', '1 2', '2; x', '₹', '5%%', '1e3'])('refuses %s', (typed) => {
  expect(() => wholeNumber('Count', 0, 1e9).validateSync(typed)).toThrow('Count must be a number');
});

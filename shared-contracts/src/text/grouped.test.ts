import fc from 'fast-check';
import { grouped } from './grouped';

test('groups digits as India does', () => {
  expect([0, 999, 1000, 1234567, -100000].map(grouped)).toEqual([
    '0',
    '999',
    '1,000',
    '12,34,567',
    '-1,00,000',
  ]);
  fc.assert(fc.property(fc.maxSafeInteger(), (whole) => grouped(whole) === whole.toLocaleString('en-IN')));
});

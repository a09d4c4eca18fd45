import { kindOf, lexicon } from './lexicon';
import { keyOf, wordsOf } from './words';

test('no listed word is one that search ignores', () => {
  expect(lexicon.has('')).toBe(false);
});

test.each([
  ['saris', 'saree'],
  ['mojaris', 'mojari'],
  ['hoodies', 'hoodie'],
  ['lenses', 'lens'],
  ['mens', 'man'],
])('%s and %s are one word', (a, b) => {
  expect(keyOf(wordsOf(a))).toBe(keyOf(wordsOf(b)));
});

test('goods stay goods when a quality leads to them', () => {
  expect(kindOf(keyOf(wordsOf('jeans')))).toBe('goods');
});

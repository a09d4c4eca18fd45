import { generatedProduct } from './generate';

test('100,000 products draw on 20,000 pronounceable words and 500 brands', () => {
  const products = Array.from({ length: 100_000 }, (_, number) => generatedProduct(number));
  const words = new Set(products.flatMap(({ title }) => title.split(' ')));
  expect(words.size).toBe(20_000);
  expect([...words].filter((word) => !/^([^aeiou]h?[aeiou]){3}$/i.test(word))).toEqual([]);
  expect(new Set(products.map(({ brand }) => brand)).size).toBe(500);
});

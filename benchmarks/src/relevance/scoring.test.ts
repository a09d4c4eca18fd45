import type { Product } from '@haat/shared-contracts/catalog/product';
import { listingOf, rightProducts } from './judge';
import { precision } from './precision';

function product(title, { audience = 'Women', colours = [], price = 500 } = {}) {
  return {
    title,
    brand: 'Red Fort',
    description: '',
    subCategoryObj: { name: audience },
    options: [{ name: 'Colour', values: colours }],
    variants: [{ price }],
  } as Product;
}

function judged(rule, products) {
  return rightProducts({ kind: 'any', q: 'any', ...rule }, products.map(listingOf)).map(({ title }) => title);
}

test('scores a missing result as a wrong one, over no more places than there are right products', () => {
  expect(precision([], new Set('ab'))).toBe(0);
  expect(precision([...'axb'], new Set('ab'))).toBe(0.5);
  expect(precision([...'abc'], new Set('abcdefghijkl'))).toBe(0.3);
});

test('scores nonsense only when it finds nothing', () => {
  expect([precision([], new Set()), precision(['a'], new Set())]).toEqual([1, 0]);
});

test('judges a product by what it is, not by what it comes with', () => {
  expect(judged({ is: 'belt' }, [product('Chinos with Belt'), product('Belt')])).toEqual(['Belt']);
});

test('reads a colour from the title or a choice of colours, and never from the brand', () => {
  const products = [
    product('Red Fort Blue Kurta'),
    product('Embroidered Kurta', { colours: ['Red'] }),
    product('Red Kurta'),
    product('Plain Kurta', { colours: ['Red', 'Blue'] }),
  ];
  expect(judged({ colour: 'red' }, products)).toEqual(['Red Kurta', 'Plain Kurta']);
});

test('judges by audience and price', () => {
  const products = [
    product('Cheap', { audience: 'Boys' }),
    product('Costly', { audience: 'Boys', price: 501 }),
    product('Adult'),
  ];
  expect(judged({ for: 'kids', maxPrice: 500 }, products)).toEqual(['Cheap']);
});

import { listingPath, productPath, returnPathOf } from './paths';

test.each([
  ['Fashion', '/products/fashion'],
  [' Toys & Games ', '/products/toys-games'],
  ['साड़ी', `/products/${encodeURIComponent('साड़ी'.normalize('NFKC'))}`],
])('the listing of %s is at %s', (name, path) => {
  expect(listingPath(name)).toBe(path);
});

test("a product's link uses its own category", () => {
  expect(productPath('Household', 'abc')).toBe('/products/view/household/abc');
});

test('returns only to paths inside the shop', () => {
  expect(returnPathOf({ returnTo: '/cart/checkout?a=1' })).toBe('/cart/checkout?a=1');
  for (const returnTo of ['//other.example', '/\\other.example', 'https://other.example', 7]) {
    expect(returnPathOf({ returnTo })).toBeUndefined();
  }
  expect(returnPathOf(null)).toBeUndefined();
});

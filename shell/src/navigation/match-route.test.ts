import { matchRoute } from './match-route';

const routes = ['/', '/:shop/about', '/products/:category', '/products/admin', '/Offers'].map((path) => ({
  path,
}));

test.each([
  ['/', '/'],
  ['/products/admin', '/products/admin'],
  ['/PRODUCTS/fashion/', '/products/:category'],
  ['/%70roducts/fashion', '/products/:category'],
  ['/offers', '/Offers'],
  ['/pune/about', '/:shop/about'],
  ['/cart', undefined],
])('%s is the route %s', (pathname, expected) => {
  expect(matchRoute(routes, pathname)?.route.path).toBe(expected);
});

test('a path that is spelt like a pattern still fills its parameter', () => {
  expect(matchRoute(routes, '/products/:category')?.params).toEqual({ category: ':category' });
});

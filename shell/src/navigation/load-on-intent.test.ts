import { handlePath, PATHS } from '@haat/shared-contracts/paths';
import { routeAt, type PageRoute } from '../app/page-routes';
import { lazyModule } from '../loading/lazy-module';
import { loadAheadOfPurchase } from './load-on-intent';

const routeTo = (path: string) =>
  ({ path, page: lazyModule(async () => ({ default: null })) }) as unknown as PageRoute;
const wasFetched = ({ page }: PageRoute) => page.state$.value.status !== 'idle';

afterEach(() => jest.useRealTimers());

test('a touch loads the product page a second later, and only the search box loads the search page', () => {
  jest.useFakeTimers();
  const [search, product, prepare] = [routeTo(PATHS.search), routeTo(PATHS.productByHandle), jest.fn()];
  loadAheadOfPurchase([search, product], prepare);
  expect([search, product].map(wasFetched)).toEqual([false, false]);

  document.body.innerHTML = '<button>Add</button><input type="search">';
  document.querySelector('button')?.dispatchEvent(new Event('pointerdown', { bubbles: true }));
  jest.advanceTimersByTime(999);
  expect(wasFetched(product)).toBe(false);
  jest.advanceTimersByTime(1);
  expect([search, product].map(wasFetched)).toEqual([false, true]);

  document.querySelector('input')?.focus();
  expect(wasFetched(search)).toBe(true);
  expect(prepare).not.toHaveBeenCalled();
});

test('a visit that begins on a product prepares the checkout at once', () => {
  const [routes, prepare] = [[routeTo(PATHS.listing), routeTo(PATHS.productByHandle)], jest.fn()];
  loadAheadOfPurchase(routes, prepare, routeAt(routes, handlePath('clay-clock'), []));
  expect(prepare).toHaveBeenCalledWith(PATHS.checkout);
});

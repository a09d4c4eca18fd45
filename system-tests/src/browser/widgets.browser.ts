import type { Product } from '@haat/shared-contracts/catalog/product';
import { editProductPath, manageOrderPath, PATHS, productPath } from '@haat/shared-contracts/paths';
import type { Page } from 'playwright-core';
import { takenOver } from '../testing/chromium';
import { fixtureReleases } from '../testing/fixture-releases';
import { tinyRemote } from '../testing/fixture-sources';
import {
  checkOut,
  FALLBACK,
  hold,
  press,
  releaseSuite,
  seeCartCount,
  seeHeading,
} from '../testing/remote-pages';

const widget = (slot: string, module: string, more = '') =>
  `{ slot: '${slot}', module: './${module}', order: 1, access: 'public', height: 60, ${more} }`;
const offering = (type: string) =>
  tinyRemote('mfe-points', {
    describes: `slots: { points: yup.object({ total: yup.${type}().required() }) }`,
  });

const built = fixtureReleases({
  offers: tinyRemote('mfe-offers', {
    describes: `widgets: [${['product.details', 'cart.summary', 'admin.order', 'points'].map((slot) => widget(slot, 'badge')).join()},
      ${widget('product.details', 'sold-out', 'when: { inStock: false }')}]`,
    files: {
      'src/badge.tsx': `export default function Badge(props) {
        if (localStorage.fault) throw new Error('Broken widget');
        return <p>Offer for {props.title ?? props.orderStatus ?? props.lines.length + ' line'}</p>;
      }`,
      'src/sold-out.tsx': 'export default () => <p>Try another</p>;',
    },
  }),
  points: offering('number'),
  pointsChanged: offering('string'),
});
const suite = releaseSuite();
let product: Product;

beforeAll(async () => {
  for (const build of [built.points, built.offers]) await suite.desk.release(build);
  product = await suite.api.makeProduct();
});

const openProduct = (page: Page) => page.goto(productPath('Fashion', product._id), { waitUntil: 'commit' });

test("widgets fill the three slots, and a super admin's leads to the product's form", async () => {
  const page = await suite.loggedIn();
  const owner = await suite.api.logIn(suite.shop.superAdmin);
  await openProduct(page);
  await page.getByText(`Offer for ${product.title}`).waitFor();
  await press(page, 'Add To Cart');
  await page.getByRole('link', { name: 'Edit this product' }).click();
  await seeHeading(page, 'Edit Product');
  expect(new URL(page.url()).pathname).toBe(editProductPath(product._id));
  await page.goto(PATHS.cart);
  await page.getByText('Offer for 1 line').waitFor();

  const order = await suite.api.call(await suite.api.makeShopper(), 'POST', '/api/orders/place', {
    products: [{ product: product._id, count: 1 }],
  });
  await suite.api.call(owner, 'POST', `/api/orders/${order._id}`, { orderStatus: 'Processing' });
  await page.goto(manageOrderPath(order._id));
  await page.locator('[data-widget]').scrollIntoViewIfNeeded();
  await page.getByText('Offer for Processing').waitFor();
});

test('a widget has its room from the first paint, and loads only as it nears the screen', async () => {
  const page = await suite.newPage({ viewport: { width: 390, height: 200 } });
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const letGo = await hold(page, '**/bundles/shell/entry*');
  await openProduct(page);
  const placeBelow = () =>
    page
      .getByRole('heading', { name: 'Product Details' })
      .evaluate((each) => each.getBoundingClientRect().top + scrollY);
  const before = await placeBelow();
  expect((await page.locator('[data-widget]').boundingBox())?.height).toBe(60);
  letGo();
  await takenOver(page);
  await page.waitForLoadState('networkidle');
  expect(requested.filter((url) => url.includes('mfe-offers'))).toEqual([]);

  await page.locator('[data-widget]').scrollIntoViewIfNeeded();
  await page.getByText('Offer for').waitFor();
  expect(await placeBelow()).toBe(before);
  expect(requested.filter((url) => /sold-out|mfe-admin/.test(url))).toEqual([]);
});

test.each<[string, (page: Page) => Promise<unknown>]>([
  ['throws', (page) => page.addInitScript("localStorage.fault = 'yes'")],
  ['is refused', (page) => page.route('**/bundles/mfe-offers/**', (route) => route.abort())],
  ['never loads', (page) => hold(page, '**/bundles/mfe-offers/**')],
  ['is withdrawn', () => suite.desk.act('/mfe-offers/disable')],
])('a widget that %s leaves its page whole, with no reload', async (fault, spoil) => {
  const page = await suite.loggedIn(await suite.api.makeShopper());
  await spoil(page);
  const asked = fault === 'is withdrawn' || page.waitForRequest('**/bundles/mfe-offers/**');
  await openProduct(page);
  await asked;
  await page.evaluate('window.sameDocument = true');
  await press(page, 'Add To Cart');
  await seeCartCount(page, 1);
  if (fault !== 'never loads') await page.locator('[data-widget]').waitFor({ state: 'detached' });
  expect(await page.getByText(new RegExp(`Offer for|${FALLBACK}`)).count()).toBe(0);
  await checkOut(page);
  expect(await page.evaluate('window.sameDocument')).toBe(true);
  if (fault === 'is withdrawn') await suite.desk.rollBack('mfe-offers');
});

test('a slot whose props change under a live widget is refused, naming both teams', async () => {
  const team = await suite.desk.team('mfe-points');
  expect(await team('publish', built.pointsChanged.dist, '--promote')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(
      `points of mfe-points ${built.pointsChanged.id} does not fit the widget ./badge of mfe-offers ${built.offers.id}: props.total is of type string, not number`,
    ),
  });
  expect(await team('disable', 'mfe-points')).toMatchObject({ code: 0 });
});

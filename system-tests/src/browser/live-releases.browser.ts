import type { Order } from '@haat/shared-contracts/orders/order';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { PATHS, productPath, SHOP_PATH } from '@haat/shared-contracts/paths';
import type { Page } from 'playwright-core';
import { fixtureReleases } from '../testing/fixture-releases';
import { BUNDLES, nextReleases, tinyRemote } from '../testing/fixture-sources';
import {
  chooseFromMenu,
  FALLBACK,
  press,
  releaseSuite,
  seeCartCount,
  seeHeading,
  seePageOf,
  visit,
  withoutFallback,
} from '../testing/remote-pages';

const next = fixtureReleases({
  ...nextReleases(BUNDLES),
  offers: tinyRemote('mfe-offers', {
    says: 'Offers of the day',
    describes: "menu: [{ label: 'Offers', path: '/offers', icon: 'tags', order: 35 }]",
  }),
});
const suite = releaseSuite();
let product: Product;
let builtIn: Record<string, string>;

beforeAll(async () => {
  product = await suite.api.makeProduct();
  builtIn = await suite.desk.liveIds();
});

afterEach(async () => {
  for (const { name, liveId, canary } of await suite.desk.bundles()) {
    if (canary || (liveId && liveId !== builtIn[name])) await suite.desk.rollBack(name);
  }
});

const isNew = (page: Page, remote: string) => page.getByText(`New in ${remote}`).isVisible();

async function addToCart(page: Page) {
  await page.goto(productPath('Fashion', product._id));
  await press(page, 'Add To Cart');
  await seeCartCount(page, 1);
}

test('with a warm cache, a plain reload shows the new catalog, and fetches no other bundle', async () => {
  const page = await suite.newPage();
  await page.goto(SHOP_PATH, { waitUntil: 'networkidle' });
  await seePageOf(page, 'mfe-catalog');
  expect(await isNew(page, 'mfe-catalog')).toBe(false);

  await suite.desk.release(next['mfe-catalog']);
  await page.reload();
  await page.getByText('New in mfe-catalog').waitFor();
  const fetched = await page.evaluate<string[]>(`performance.getEntriesByType('resource')
    .filter(({ name, transferSize }) => name.includes('/bundles/') && transferSize > 0)
    .map(({ name }) => name.split('/')[4])`);
  expect([...new Set(fetched)]).toEqual(['mfe-catalog']);
});

test('a tab kept open across a release loads further pages from its old release, with its cart', async () => {
  const page = await suite.loggedIn(await suite.api.makeShopper());
  await addToCart(page);
  for (const remote of ['mfe-cart-checkout', 'mfe-account'] as const) {
    await suite.desk.release(next[remote]);
    await suite.desk.act(`/${remote}/prune`);
    await visit(page, remote);
    expect(await isNew(page, remote)).toBe(false);
  }
  await visit(page, 'mfe-cart-checkout');
  await page.getByText(product.title).first().waitFor();

  await page.reload();
  await page.getByText('New in mfe-cart-checkout').waitFor();
  await page.getByText(product.title).first().waitFor();
});

test('a fifth remote brings its page and menu entry, and a rollback takes both away', async () => {
  const shopper = await suite.api.makeShopper();
  const team = await suite.desk.team('mfe-offers');
  expect(await team('publish', next.offers.dist, '--promote')).toMatchObject({ code: 0 });
  expect(await suite.desk.liveIds()).toEqual({ ...builtIn, 'mfe-offers': next.offers.id });

  const page = await suite.loggedIn(shopper);
  await chooseFromMenu(page, 'Offers');
  await seeHeading(page, 'Offers of the day');
  await page.getByText(`Hello, ${shopper.user.username}`).waitFor();

  expect(await team('rollback', 'mfe-offers')).toMatchObject({ code: 0 });
  await page.reload();
  await seeHeading(page, 'PAGE NOT FOUND!');
  await press(page, 'Account menu');
  await page.getByRole('link', { name: 'Wishlist', exact: true }).last().waitFor();
  expect(await page.getByRole('link', { name: 'Offers' }).count()).toBe(0);
});

test('a canary keeps its browsers, and its failures are counted apart from those of the live release', async () => {
  const canary = next['mfe-catalog'];
  await suite.desk.release(canary, 50);
  async function browserThatGets(wanted: boolean) {
    const page = await suite.newPage();
    // A browser without the cookie draws afresh. Sixty misses in a row have odds of 1 in 10^18.
    for (let draw = 0; draw < 60; draw += 1) {
      await page.context().clearCookies();
      if ((await (await page.request.get('/')).text()).includes(canary.id) === wanted) return page;
    }
    throw new Error('Every browser drew the same side.');
  }
  async function counts() {
    const { releases } = await suite.desk.overview('mfe-catalog');
    return [canary.id, builtIn['mfe-catalog']].map((id) => releases.find((release) => release.id === id));
  }
  async function load(page: Page, fault: string, reported: string) {
    await page.evaluate(`localStorage.fault = 'mfe-catalog ${fault}'`);
    const id = reported === 'use' ? builtIn['mfe-catalog'] : canary.id;
    const report = JSON.stringify({ releaseId: id, kind: reported });
    await Promise.all([
      page.waitForResponse((reply) => reply.request().postData()?.includes(report) ?? false),
      page.goto(SHOP_PATH),
    ]);
  }
  const [chosen, other] = [await withoutFallback(await browserThatGets(true)), await browserThatGets(false)];
  for (const page of [chosen, other]) await page.goto('/healthz');
  const [canaryBefore, liveBefore] = await counts();

  await load(chosen, 'load', 'load-failure');
  await load(chosen, 'render', 'render-failure');
  await seeHeading(chosen, FALLBACK);
  await load(other, 'load', 'use');
  await seePageOf(other, 'mfe-catalog');
  expect(await counts()).toMatchObject([
    { uses: (canaryBefore?.uses ?? 0) + 2, loadFailures: 1, renderFailures: 1 },
    { uses: (liveBefore?.uses ?? 0) + 1, loadFailures: 0, renderFailures: 0 },
  ]);

  await suite.desk.rollBack('mfe-catalog');
  await press(chosen, 'Retry');
  await seePageOf(chosen, 'mfe-catalog');
});

test('a preview needs a click, starts logged out under a banner, and has a way out', async () => {
  const team = await suite.desk.team('mfe-catalog', '--publish-only');
  const { stdout: id } = await team('publish', next['mfe-catalog'].dist);
  const { stdout: link } = await team('preview', id);
  const page = await suite.loggedIn(await suite.api.makeShopper());
  const banner = page.getByRole('complementary', { name: 'Preview' });
  const accountMenu = page.getByRole('button', { name: 'Account menu' });

  await page.goto(link);
  await page.getByRole('link', { name: 'Go to the live shop instead' }).click();
  await accountMenu.waitFor();
  expect(await banner.count()).toBe(0);

  await page.goto(link);
  await press(page, 'Open the preview');
  await page.getByText('New in mfe-catalog').waitFor();
  expect(await banner.innerText()).toContain(`mfe-catalog ${id}`);
  await page.locator('header').getByText('Login').first().waitFor();
  expect(await accountMenu.count()).toBe(0);
  expect(await suite.desk.liveIds()).toEqual(builtIn);

  await press(page, 'Leave the preview');
  await banner.waitFor({ state: 'detached' });
  await seePageOf(page, 'mfe-catalog');
  expect(await isNew(page, 'mfe-catalog')).toBe(false);
});

test('releasing and rolling back each bundle under traffic fails no request, and loses no cart', async () => {
  const shopper = await suite.api.makeShopper();
  const page = await suite.loggedIn(shopper);
  await addToCart(page);
  await page.goto(PATHS.checkout);
  const failures: string[] = [];
  const tabs = page.context();
  tabs.on('response', (reply) => reply.status() >= 400 && failures.push(`${reply.status()} ${reply.url()}`));
  tabs.on('weberror', (thrown) => failures.push(thrown.error().message));
  // A navigation aborts what the last page was still fetching.
  tabs.on(
    'requestfailed',
    (request) => request.failure()?.errorText !== 'net::ERR_ABORTED' && failures.push(request.url()),
  );

  const served = new Set<string>();
  let trading = true;
  async function get(url: string) {
    const reply = await fetch(suite.shop.url + url);
    if (!reply.ok) failures.push(`${reply.status} ${url}`);
    return reply.text();
  }
  async function browse() {
    const html = await get(SHOP_PATH);
    for (const bundle of BUNDLES) if (html.includes(next[bundle].id)) served.add(bundle);
    const files = new Set(html.match(/\/bundles\/[^"]+/g));
    await Promise.all([...files, `/api/products/${product._id}`].map(get));
  }
  const traffic = Array.from({ length: 2 }, async () => {
    while (trading) await browse().catch((error: unknown) => failures.push(String(error)));
  });
  // A second tab of the same shopper takes up each release. The first stays where it is, mid-checkout.
  const second = await page.context().newPage();
  async function seeCheckout() {
    await second.goto(PATHS.checkout);
    await second.getByText(product.title).first().waitFor();
  }
  try {
    for (const bundle of BUNDLES) {
      await suite.desk.release(next[bundle]);
      await seeCheckout();
      await suite.desk.rollBack(bundle);
      await seeCheckout();
    }
    await press(page, 'Place Order');
    await seeHeading(page, 'Order Placed Successfully!');
  } finally {
    trading = false;
    await Promise.all(traffic);
  }

  expect(failures).toEqual([]);
  expect([...served]).toEqual(BUNDLES);
  expect(await suite.api.call<Order[]>(shopper, 'GET', '/api/orders/me')).toMatchObject([
    { products: [{ count: 1 }] },
  ]);
});

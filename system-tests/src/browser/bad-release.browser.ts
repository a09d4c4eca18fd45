import type { Product } from '@haat/shared-contracts/catalog/product';
import { PATHS, productPath, SHOP_PATH } from '@haat/shared-contracts/paths';
import type { Page } from 'playwright-core';
import { fixtureReleases } from '../testing/fixture-releases';
import { nextReleases, tinyRemote } from '../testing/fixture-sources';
import {
  checkOut,
  chooseFromMenu,
  FALLBACK,
  hold,
  press,
  releaseSuite,
  seeCartCount,
  seeHeading,
  seePageOf,
  visit,
} from '../testing/remote-pages';

const next = fixtureReleases({
  ...nextReleases(['shell', 'mfe-catalog', 'mfe-account']),
  careless: tinyRemote('mfe-offers', {
    describes: `sends: { 'notice:show': yup.object({ kind: yup.string().oneOf(['info']).required(), text: yup.string().required() }) },
      services: ['./service']`,
    files: {
      'src/service.ts': 'export default function start() { window.offersRan = true; }',
      'src/page.tsx': `import { connectBus } from '@haat/shared-contracts/browser/bus';
        const events = connectBus();
        export default () => <><h1>Offers</h1>
          <button onClick={() => { throw new Error('In a handler'); }}>Throw</button>
          <button onClick={async () => { await null; throw new Error('In a promise'); }}>Reject</button>
          <button onClick={() => events.send('notice:show', { kind: 'info', text: { en: 'Hello' } })}>Misfit</button>
          <button onClick={() => events.send('session:refresh', {})}>Undeclared</button></>;`,
    },
  }),
});
const suite = releaseSuite();
let product: Product;

beforeAll(async () => {
  for (const build of Object.values(next)) await suite.desk.release(build);
  product = await suite.api.makeProduct({ quantity: 100 });
});

const setFault = (page: Page, fault: string) =>
  page.evaluate((value) => localStorage.setItem('fault', value), fault);

function countLoads(page: Page) {
  const loads: string[] = [];
  page.on(
    'request',
    (request) => request.isNavigationRequest() && loads.push(new URL(request.url()).pathname),
  );
  return loads;
}

async function shopperWithCart() {
  const page = await suite.loggedIn(await suite.api.makeShopper());
  await page.goto(productPath('Fashion', product._id));
  await press(page, 'Add To Cart');
  await seeCartCount(page, 1);
  return page;
}

test('a catalog release that throws in an effect costs one reload, and the shopper still buys', async () => {
  const page = await shopperWithCart();
  await setFault(page, 'mfe-catalog effect');
  const loads = countLoads(page);
  await page.getByRole('link', { name: 'Back to Fashion' }).click();
  await page.waitForEvent('load');
  await page.getByRole('link', { name: product.title }).click();
  await seeCartCount(page, 1);
  await checkOut(page);
  await visit(page, 'mfe-catalog');
  expect(await page.getByText('New in mfe-catalog').count()).toBe(0);
  expect(loads).toEqual([SHOP_PATH]);
  const [release] = (await suite.desk.overview('mfe-catalog')).releases;
  expect(release).toMatchObject({ id: next['mfe-catalog'].id, renderFailures: 1, errorGroups: 1 });
});

test('the reload keeps the query and the place in the page', async () => {
  const page = await suite.newPage({ viewport: { width: 390, height: 300 } });
  await page.addInitScript("localStorage.fault = 'mfe-catalog effect'");
  const letGo = await hold(page, '**/bundles/shell/entry*');
  await page.goto(`${SHOP_PATH}?sort=price-asc`, { waitUntil: 'commit' });
  await page.locator('footer').waitFor();
  await page.evaluate('scrollTo(0, 150)');
  const reloaded = page.waitForRequest((request) => request.isNavigationRequest());
  letGo();
  await reloaded;
  await page.locator('#root:not([data-first-paint])').getByText(product.title).waitFor();
  expect(await page.evaluate('[location.search, scrollY]')).toEqual(['?sort=price-asc', 150]);
});

test('the reload waits for an order that is being sent', async () => {
  const page = await shopperWithCart();
  await page.goto(PATHS.checkout);
  await setFault(page, 'mfe-account render');
  const loads = countLoads(page);
  const order = page.waitForRequest('**/api/orders/place');
  const letGo = await hold(page, '**/api/orders/place');
  await press(page, 'Place Order');
  await order;
  await page.clock.install();
  await Promise.all([page.waitForResponse('**/api/releases/fallback'), chooseFromMenu(page, 'Profile')]);
  await page.clock.runFor(5_000);
  expect(loads).toEqual([]);

  letGo();
  await page.getByRole('link', { name: 'My orders, 1 on the way' }).waitFor();
  await seePageOf(page, 'mfe-account');
  await seeCartCount(page, 0);
  expect(loads).toEqual([PATHS.profile]);
});

test.each(['shell load', 'shell down'])(
  'a shell that fails (%s) gives way to the one before',
  async (fault) => {
    const page = await suite.newPage();
    await page.addInitScript(`localStorage.fault = '${fault}'`);
    if (fault === 'shell down')
      await page.route(`**/${next.shell.description.entry}`, (route) => route.abort());
    const loads = countLoads(page);
    await page.goto(PATHS.cart, { waitUntil: 'commit' });
    await seePageOf(page, 'mfe-cart-checkout');
    expect(loads).toEqual([PATHS.cart, PATHS.cart]);
  },
);

test.each(['the earlier release fails too', 'the cookie is lost'])(
  'if %s, the tab reloads only once',
  async (trouble) => {
    const page = await suite.newPage();
    await page.route('**/bundles/mfe-catalog/**', (route) => route.abort());
    if (trouble.includes('cookie'))
      await page.route('**/api/releases/fallback', (route) =>
        route.fulfill({ json: { data: { reload: true } } }),
      );
    const loads = countLoads(page);
    await page.goto(SHOP_PATH, { waitUntil: 'commit' });
    await seeHeading(page, FALLBACK);
    await page.waitForLoadState('networkidle');
    expect(loads).toEqual([SHOP_PATH, SHOP_PATH]);
  },
);

test('errors of handlers, promises and the bus stop nothing, and show at their source lines on a page that runs no team code', async () => {
  const page = await suite.loggedIn();
  await page.goto('/offers');
  for (const button of ['Throw', 'Reject', 'Misfit', 'Undeclared'])
    await Promise.all([
      page.waitForResponse((reply) => /"error"/.test(reply.request().postData() ?? '')),
      press(page, button),
    ]);
  await seeHeading(page, 'Offers');
  expect(await page.evaluate('[window.offersRan, "shell" in window.nextReleases]')).toEqual([true, true]);

  await chooseFromMenu(page, 'Releases');
  const section = page.getByRole('region', { name: 'mfe-offers' });
  await section.getByText('4 errors in').click();
  for (const words of [
    /In a handler\s+src\/page.tsx:4/,
    /In a promise\s+src\/page.tsx:5/,
    /payload.text does not fit.*src\/page.tsx:6/,
    /ignores session:refresh.*src\/page.tsx:7/,
  ])
    await section.getByRole('row', { name: words }).waitFor();
  expect(await page.evaluate('[window.offersRan, window.nextReleases]')).toEqual([undefined, undefined]);

  await section.getByRole('button', { name: 'Disable' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Disable' }).click();
  await section.getByText('Not in the shop').waitFor();
  await visit(page, 'mfe-catalog');
  expect(await page.evaluate('[window.offersRan, "shell" in window.nextReleases]')).toEqual([
    undefined,
    true,
  ]);
});

import type { Product } from '@haat/shared-contracts/catalog/product';
import { PATHS, productPath } from '@haat/shared-contracts/paths';
import type { Page, Route } from 'playwright-core';
import { fixtureReleases } from '../testing/fixture-releases';
import { nextReleases, REMOTES, type RemoteName } from '../testing/fixture-sources';
import { FULL } from '../testing/full';
import {
  FALLBACK,
  followLinkTo,
  hold,
  PAGE_OF,
  press,
  releaseSuite,
  seeCartCount,
  seeHeading,
  seePageOf,
  visit,
  withoutFallback,
} from '../testing/remote-pages';

const next = fixtureReleases(nextReleases(REMOTES));
const suite = releaseSuite();
let product: Product;

beforeAll(async () => {
  for (const remote of REMOTES) await suite.desk.release(next[remote]);
  // What a shopper sees when no earlier release can stand in. bad-release.browser.ts has the rest.
  const { newPage } = suite;
  suite.newPage = async () => withoutFallback(await newPage());
  product = await suite.api.makeProduct();
});

const filesOf = (remote: string) => `**/bundles/${remote}/**`;
const refuse = (route: Route) => route.abort('connectionrefused');
const throwOn = (page: Page, fault: string) =>
  page.addInitScript((value) => localStorage.setItem('fault', value), fault);

const FAULTS: Record<string, (page: Page, remote: RemoteName) => Promise<unknown>> = {
  refuses: (page, remote) => page.route(filesOf(remote), refuse),
  hangs: (page, remote) => hold(page, filesOf(remote)),
  'answers HTML': (page, remote) =>
    page.route(filesOf(remote), (route) =>
      route.fulfill({ contentType: 'text/html', body: '<h1>Oops</h1>' }),
    ),
  'throws on load': (page, remote) => throwOn(page, `${remote} load`),
  'throws on render': (page, remote) => throwOn(page, `${remote} render`),
};

const MATRIX = Object.keys(FAULTS).flatMap((fault, row) =>
  REMOTES.filter((_, column) => FULL || column === row % REMOTES.length).map(
    (remote) => [remote, fault] as const,
  ),
);

test.each(MATRIX)('when %s %s, only its own pages fall back, within 8 s', async (remote, fault) => {
  const page = await suite.loggedIn();
  await FAULTS[fault]?.(page, remote);
  // The page's time stands still, so only the time that is given here can bring the fallback.
  await page.clock.pauseAt(Date.now() + 60_000);
  const asked = page.waitForRequest(filesOf(remote));
  await page.goto(PAGE_OF[remote], { waitUntil: 'commit' });
  await asked;
  if (fault === 'hangs') {
    await page.locator(`script[src*="/bundles/${remote}/"]`).waitFor({ state: 'attached' });
    // Meanwhile a rendered page stays readable, and any other has the shell at work above it.
    if (remote === 'mfe-catalog') await seePageOf(page, remote);
    else await page.getByRole('button', { name: 'Account menu' }).waitFor();
    await page.clock.runFor(8_000);
  }
  await page.getByRole('button', { name: 'Account menu' }).waitFor();
  await seeHeading(page, FALLBACK);
  expect(await page.getByRole('button', { name: 'Retry' }).isVisible()).toBe(true);
  await page.clock.resume();

  for (const other of REMOTES.filter((each) => each !== remote)) await visit(page, other);
});

test('landing and login wait for no remote, and a late remote replaces its fallback', async () => {
  const page = await suite.newPage();
  await page.clock.install();
  const letGo = await hold(page, filesOf('mfe-*'));
  await page.goto(PATHS.landing, { waitUntil: 'commit' });
  await page.locator('#main h1').waitFor();
  const { email, password } = await suite.api.makeShopper();
  await page.goto(PATHS.login, { waitUntil: 'commit' });
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press(page, 'Login');
  await page.getByRole('button', { name: 'Account menu' }).waitFor();

  await page.locator('#main').getByRole('status').waitFor();
  await page.clock.fastForward(10_000);
  await seeHeading(page, FALLBACK);
  letGo();
  await seePageOf(page, 'mfe-catalog');
});

test('after a bad release is rolled back, Retry shows the good one', async () => {
  const page = await suite.newPage();
  await throwOn(page, 'mfe-catalog load');
  await page.goto(PAGE_OF['mfe-catalog']);
  await seeHeading(page, FALLBACK);

  await suite.desk.rollBack('mfe-catalog');
  try {
    await press(page, 'Retry');
    await page.getByText(product.title).waitFor();
  } finally {
    await suite.desk.release(next['mfe-catalog']);
  }
});

function passwordPageFile(part: string): string {
  const { entry, modules } = next['mfe-account'].description;
  const files = modules['./password/change-password-page'] ?? [];
  const file = {
    entry,
    "page's chunk": files.find((name) => /^password.*\.js$/.test(name)),
    'shared chunk': files.find((name) => /^\d+\..*\.js$/.test(name)),
    'style sheet': files.find((name) => name.endsWith('.css')),
  }[part];
  if (!file) throw new Error(`The password page has no ${part}.`);
  return `**/bundles/mfe-account/${file}`;
}

const PARTS = ['entry', "page's chunk", 'shared chunk', 'style sheet'];

test('once the entry, a chunk or a style sheet is back, Retry gives a page whose form submits', async () => {
  const page = await suite.loggedIn(await suite.api.makeShopper());
  for (const [round, part] of PARTS.entries()) {
    await page.route(passwordPageFile(part), refuse);
    await page.goto(PATHS.changePassword);
    await seeHeading(page, FALLBACK);
    await page.unrouteAll();

    await press(page, 'Retry');
    await page.getByLabel('New Password', { exact: true }).fill(`N3w!pass${round}`);
    await page.getByLabel('Confirm Password', { exact: true }).fill(`N3w!pass${round}`);
    await press(page, 'Update');
    await seePageOf(page, 'mfe-catalog');
  }
});

test('an entry, chunk or style sheet with one byte changed is not used, and the fallback shows', async () => {
  const page = await suite.loggedIn();
  for (const part of PARTS) {
    await page.route(passwordPageFile(part), async (route) => {
      const response = await route.fetch();
      const body = await response.body();
      // Without its last semicolon or brace the file is still valid, so only its hash gives it away.
      body.write(' ', body.length - 1);
      await route.fulfill({ contentType: response.headers()['content-type'], body });
    });
    await page.goto(PATHS.changePassword);
    await seeHeading(page, FALLBACK);
    expect(await page.evaluate("'haat_mfe_account' in window")).toBe(part !== 'entry');
    await page.unrouteAll();
  }
});

test('a changed shell does not run, and the page itself offers Retry', async () => {
  const page = await suite.newPage();
  await page.route('**/bundles/shell/entry.*.js', async (route) => {
    const body = `window.tampered = true;${await (await route.fetch()).text()}`;
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  await page.goto(PATHS.login);
  await page.evaluate('document.getAnimations().forEach((animation) => animation.finish())');
  await seeHeading(page, FALLBACK);
  expect(await page.evaluate('window.tampered')).toBeUndefined();

  await page.unrouteAll();
  await page.getByRole('link', { name: 'Retry' }).click();
  await page.getByLabel('Email').waitFor();
});

describe('adding to the cart', () => {
  async function expectOneInCart(page: Page) {
    await page.getByText('Item Added To Cart').waitFor();
    await seeCartCount(page, 1);
    await followLinkTo(page, 'mfe-cart-checkout');
    await page.getByRole('button', { name: `Increase quantity of ${product.title}` }).waitFor();
    expect((await page.evaluate(() => JSON.stringify(localStorage))).match(/"count\\":\d+/g)).toEqual([
      '"count\\":1',
    ]);
  }

  test('before its bundle has loaded adds the item once, when it loads', async () => {
    const page = await suite.newPage();
    const letGo = await hold(page, filesOf('mfe-cart-checkout'));
    await page.goto(productPath('Fashion', product._id), { waitUntil: 'commit' });
    await press(page, 'Add To Cart');
    await seeCartCount(page, 0);
    letGo();
    await expectOneInCart(page);
  });

  test.each(['entry.*', 'cart-cart-service.*'])(
    'while %s is down tells the shopper, and a second try adds the item once',
    async (file) => {
      const page = await suite.newPage();
      await page.route(`**/bundles/mfe-cart-checkout/${file}`, refuse);
      await page.goto(productPath('Fashion', product._id));
      await press(page, 'Add To Cart');
      await page.getByText('That could not be done').waitFor();

      await page.unrouteAll();
      await press(page, 'Add To Cart');
      await expectOneInCart(page);
    },
  );
});

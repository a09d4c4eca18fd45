import type { Product } from '@haat/shared-contracts/catalog/product';
import { PATHS, productPath } from '@haat/shared-contracts/paths';
import type { Page } from 'playwright-core';
import { logInByForm, logOutByMenu } from '../testing/chromium';
import { fixtureReleases } from '../testing/fixture-releases';
import { BUNDLES, nextReleases, REMOTES, type RemoteName } from '../testing/fixture-sources';
import { FULL } from '../testing/full';
import {
  checkOut,
  chooseFromMenu,
  FALLBACK,
  followLinkTo,
  PAGE_OF,
  press,
  releaseSuite,
  seeCartCount,
  seePageOf,
  visit,
} from '../testing/remote-pages';

const next = fixtureReleases(nextReleases(BUNDLES));
const suite = releaseSuite();
let product: Product;

function ordersOf<Item>(items: Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

const ORDERS = FULL ? ordersOf(REMOTES) : [REMOTES, REMOTES.toReversed()];

beforeAll(async () => {
  product = await suite.api.makeProduct({ quantity: 500 });
});

/** Moves as the router's own links do, for pages that the shell has no link to. */
const moveTo = (page: Page, path: string) =>
  page.evaluate(`history.pushState(null, '', '${path}'); dispatchEvent(new PopStateEvent('popstate'))`);

/** Playwright's own wait would need `eval`, which the page's policy forbids. */
const until = (page: Page, condition: string) =>
  page.evaluate(`new Promise((resolve, reject) => {
    setTimeout(reject, 30000, new Error('The condition never held.'));
    (function check() { (${condition}) ? resolve() : setTimeout(check, 20); })();
  })`);

describe('with the built-in bundles', () => {
  test('a whole journey breaks no rule of a strict CSP, and requests no admin file', async () => {
    const page = await suite.newPage();
    const requested: string[] = [];
    const violations: string[] = [];
    page.on('request', (request) => requested.push(request.url()));
    await page.exposeFunction('noteViolation', (violation: string) => violations.push(violation));
    await page.addInitScript(
      "addEventListener('securitypolicyviolation', (event) => noteViolation(event.violatedDirective))",
    );
    const policy = (await page.goto(PATHS.landing))?.headers()['content-security-policy'];
    expect(policy).toMatch(/script-src 'self'( 'sha256-[^' ]+'){2};/);
    expect(policy).not.toContain('unsafe');
    await page.locator('#main h1').waitFor();

    await logInByForm(page, await suite.api.makeShopper());
    await page.getByRole('link', { name: product.title }).first().click();
    await page.getByRole('heading', { name: product.title, level: 1 }).waitFor();
    await press(page, 'Add To Cart');
    await checkOut(page);
    for (const entry of ['Orders', 'Wishlist', 'Change Password']) await chooseFromMenu(page, entry);
    await visit(page, 'mfe-account');
    await logOutByMenu(page);

    expect(requested.filter((url) => url.includes('/bundles/mfe-account/'))).not.toEqual([]);
    expect(requested.filter((url) => url.includes('mfe-admin'))).toEqual([]);
    expect(violations).toEqual([]);
    // The watch itself works.
    await page.evaluate(`new Promise((resolve) => {
      addEventListener('securitypolicyviolation', () => resolve(noteViolation('heard')));
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.inlined = true' }));
    })`);
    expect(violations).toEqual(['script-src-elem', 'heard']);
  });

  test('a link, a deep link, a reload and Back lead into and out of each remote', async () => {
    const page = await suite.loggedIn();
    for (const [at, remote] of REMOTES.entries()) {
      const other = REMOTES.at(at - 1) as RemoteName;
      await page.goto(PAGE_OF[remote]);
      await seePageOf(page, remote);
      await visit(page, other);
      await page.reload();
      await seePageOf(page, other);
      await page.goBack();
      await seePageOf(page, remote);
      await page.goForward();
      await seePageOf(page, other);
      expect(new URL(page.url()).pathname).toBe(PAGE_OF[other]);
    }
  });

  test('the order in which remotes are visited changes no computed style', async () => {
    const page = await suite.loggedIn();
    const styles = `[...document.querySelectorAll('header, header *, #main, #main *')].map((element) => {
      const style = getComputedStyle(element);
      return element.tagName + ' ' + [...style].map((name) => name + ':' + style.getPropertyValue(name)).join(';');
    })`;
    async function stylesOf(remote: RemoteName) {
      await moveTo(page, PAGE_OF[remote]);
      await seePageOf(page, remote);
      await until(
        page,
        `!document.querySelector('#main [aria-busy=true], #main .spinner-border')
        && document.getAnimations().length === 0 && [...document.images].every((image) => image.complete)`,
      );
      // Arriving by a link moves the focus, and a first load does not.
      await page.evaluate('document.activeElement.blur()');
      return page.evaluate<string[]>(styles);
    }
    async function startAt(remote: RemoteName) {
      await page.goto(PAGE_OF[remote], { waitUntil: 'networkidle' });
      await seePageOf(page, remote);
    }
    await page.mouse.move(0, 799);
    const alone = new Map<RemoteName, string[]>();
    for (const remote of REMOTES) {
      await startAt(remote);
      alone.set(remote, await stylesOf(remote));
    }
    for (const order of ORDERS) {
      await startAt(order[0] as RemoteName);
      for (const remote of order) await stylesOf(remote);
      for (const remote of order) {
        const changed = (await stylesOf(remote)).flatMap((element, at) => {
          const before = new Set(alone.get(remote)?.[at]?.split(';'));
          return element.split(';').filter((property) => !before.has(property));
        });
        expect({ order, remote, changed: changed.slice(0, 5) }).toEqual({ order, remote, changed: [] });
      }
    }
  }, 600_000);
});

describe('with a new release of every bundle', () => {
  beforeAll(async () => {
    for (const bundle of BUNDLES) await suite.desk.release(next[bundle]);
  });

  test('in whatever order remotes answer, there is one React, router, bus and session', async () => {
    const page = await suite.loggedIn();
    for (const order of ORDERS) {
      const answers = new Map<RemoteName, () => void>();
      for (const remote of REMOTES) {
        const due = new Promise<void>((resolve) => answers.set(remote, resolve));
        await page.route(`**/bundles/${remote}/entry.*`, (route) => due.then(() => route.continue()));
      }
      await page.goto(PATHS.changePassword, { waitUntil: 'commit' });
      await page.getByRole('button', { name: 'Account menu' }).waitFor();
      for (const remote of REMOTES) await followLinkTo(page, remote);
      for (const remote of order) {
        answers.get(remote)?.();
        await until(page, `window.nextReleases['${remote}']`);
      }
      await seePageOf(page, 'mfe-admin');
      const copies = await page.evaluate(`['useState', 'useLocation', 'session$'].map((name) =>
        [...new Set(Object.values(nextReleases).map((bundle) => bundle[name]))].map((copy) => typeof copy))`);
      expect(copies).toEqual([['function'], ['function'], ['object']]);
      for (const remote of REMOTES) {
        await page.evaluate(
          `nextReleases['${remote}'].bus.send('notice:show', { kind: 'info', text: 'From ${remote}' })`,
        );
        await page.getByText(`From ${remote}`).waitFor();
      }
      await page.unrouteAll();
    }
  }, 600_000);

  test('going round the pages adds no subscriber, listener or style tag, and no second toast', async () => {
    const page = await suite.loggedIn();
    const devtools = await page.context().newCDPSession(page);
    const values: Record<string, string> = { categoryName: 'fashion', productId: product._id };
    // The Releases page is a document of its own.
    const paths = REMOTES.flatMap((remote) => next[remote].description.routes)
      .filter(({ path }) => path !== PATHS.releases)
      .map(({ path }) => path.replace(/:(\w+)/g, (_, name: string) => values[name] ?? '0'.repeat(24)));
    async function goRound() {
      for (const path of paths) {
        await moveTo(page, path);
        await page.locator('#main h1').waitFor();
        expect(await page.locator('#main h1').allInnerTexts()).not.toContain(FALLBACK);
      }
      await moveTo(page, productPath('Fashion', product._id));
      await page.getByRole('heading', { name: product.title, level: 1 }).waitFor();
    }
    async function listenersOn(expression: string) {
      const { result } = await devtools.send('Runtime.evaluate', { expression });
      const found = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId ?? '' });
      return found.listeners.map(({ type }) => type).sort();
    }
    const census = async () => ({
      subscribers: await page.evaluate<number>('countSubscribers()'),
      tags: await page.locator('style, link, script').count(),
      window: await listenersOn('window'),
      document: await listenersOn('document'),
    });

    await goRound();
    await goRound();
    const before = await census();
    expect(before.subscribers).toBeGreaterThan(0);
    for (let round = 0; round < (FULL ? 50 : 3); round += 1) await goRound();
    expect(await census()).toEqual(before);

    await press(page, 'Add To Cart');
    await seeCartCount(page, 1);
    await page.getByText('Item Added To Cart').first().waitFor();
    expect(await page.getByText('Item Added To Cart').count()).toBe(1);
  }, 600_000);
});

import { PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import type { Page } from 'playwright-core';
import { browserSuite, type BrowserSuite } from './browser-suite';
import { logInByForm } from './chromium';
import type { RemoteName } from './fixture-sources';
import { releaseDesk, type ReleaseDesk } from './release-desk';
import type { Credentials } from './shop-process';

export const FALLBACK = 'This page did not load';

/** One page of each remote: the one that `nextRelease` changes. */
export const PAGE_OF: Record<RemoteName, string> = {
  'mfe-catalog': SHOP_PATH,
  'mfe-cart-checkout': PATHS.cart,
  'mfe-account': PATHS.profile,
  'mfe-admin': PATHS.addCategory,
};

const HEADING_OF: Record<RemoteName, RegExp> = {
  'mfe-catalog': /fashion/i,
  'mfe-cart-checkout': /cart/i,
  'mfe-account': /profile/i,
  'mfe-admin': /categor/i,
};

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().click();

export const seeHeading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, level: 1 }).waitFor();

export const seePageOf = (page: Page, remote: RemoteName) => seeHeading(page, HEADING_OF[remote]);

export const seeCartCount = (page: Page, count: number) =>
  page.getByRole('link', { name: `Cart, ${count} item` }).waitFor();

export async function chooseFromMenu(page: Page, name: string): Promise<void> {
  await press(page, 'Account menu');
  await page.getByRole('dialog').getByRole('link', { name, exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Follows the shell's own link to that remote's page, so the tab keeps what it has loaded. */
export function followLinkTo(page: Page, remote: RemoteName): Promise<void> {
  if (remote === 'mfe-account') return chooseFromMenu(page, 'Profile');
  if (remote === 'mfe-admin') return chooseFromMenu(page, 'Add Categories');
  return page.locator(`header a[href="${PAGE_OF[remote]}"]:visible`).first().click();
}

export async function visit(page: Page, remote: RemoteName): Promise<void> {
  await followLinkTo(page, remote);
  await seePageOf(page, remote);
}

/** From a product's page to the confirmation, without a reload. */
export async function checkOut(page: Page): Promise<void> {
  await visit(page, 'mfe-cart-checkout');
  await page.getByRole('link', { name: 'Checkout', exact: true }).click();
  await press(page, 'Place Order');
  await seeHeading(page, 'Order Placed Successfully!');
}

export interface ReleaseSuite extends BrowserSuite {
  desk: ReleaseDesk;
  /** A new browser, logged in by the form. By default it is the super admin's, who may enter every page. */
  loggedIn: (person?: Credentials) => Promise<Page>;
}

export function releaseSuite(...options: Parameters<typeof browserSuite>): ReleaseSuite {
  const suite = browserSuite(...options) as ReleaseSuite;
  beforeAll(async () => {
    suite.desk = await releaseDesk(suite.shop);
  });
  suite.loggedIn = async (person = suite.shop.superAdmin) => {
    const page = await suite.newPage();
    await logInByForm(page, person);
    return page;
  };
  return suite;
}

/** Keeps those requests waiting until the function that it resolves to is called. */
export async function hold(page: Page, url: string) {
  let letGo = () => {};
  const gone = new Promise<void>((resolve) => (letGo = resolve));
  await page.route(url, (route) => gone.then(() => route.continue()));
  return letGo;
}

/** As if the server had no earlier release for this browser. */
export async function withoutFallback(page: Page): Promise<Page> {
  await page
    .context()
    .route('**/api/releases/fallback', (route) => route.fulfill({ json: { data: { reload: false } } }));
  return page;
}

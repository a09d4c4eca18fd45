import type { Order } from '@haat/shared-contracts/orders/order';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { PATHS, productPath } from '@haat/shared-contracts/paths';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { launchChromium, logInByForm, logOutByMenu, openBrowser } from '../testing/chromium';
import { shopApi, type Account } from '../testing/shop-api';
import { startShop, type RunningShop } from '../testing/shop-process';

const PLACE = '**/api/orders/place';

let shop: RunningShop;
let api: ReturnType<typeof shopApi>;
let browser: Browser;
let context: BrowserContext;
let shopper: Account;
let tab: Page;

beforeAll(async () => {
  [shop, browser] = await Promise.all([startShop(), launchChromium()]);
  api = shopApi(shop);
});

afterAll(async () => {
  await browser?.close();
  await shop?.stop();
});

beforeEach(async () => {
  context = await openBrowser(browser, shop.url);
  shopper = await api.makeShopper();
  tab = await context.newPage();
  await logInByForm(tab, shopper);
});

afterEach(() => context.close());

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const badge = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).waitFor();
const orderIds = async () =>
  (await api.call<Order[]>(shopper, 'GET', '/api/orders/me')).map(({ _id }) => orderReference(_id));
const savedLines = async () =>
  (await api.call<{ products: unknown[] }>(shopper, 'GET', '/api/carts/me')).products;

async function openTab(path: string) {
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

async function addToCart(product: Product) {
  await tab.goto(productPath('Fashion', product._id));
  await Promise.all([tab.waitForResponse('**/api/carts'), press(tab, 'Add To Cart')]);
}

async function shownOrderId(page: Page) {
  await page.getByRole('heading', { name: 'Order Placed Successfully!' }).waitFor();
  return page.locator('dt:text-is("Order ID") + dd').innerText();
}

test('a change or a logout in one tab shows in the other', async () => {
  const product = await api.makeProduct();
  const other = await openTab(PATHS.cart);
  await other.getByText('yOuR cARt iS EmPtY').waitFor();
  await addToCart(product);
  await Promise.all([
    other.waitForResponse('**/api/carts'),
    press(other, `Increase quantity of ${product.title}`),
  ]);
  await badge(tab, 'Cart, 1 item');

  await logOutByMenu(tab);
  await other.getByText(product.title).waitFor({ state: 'detached' });
  expect(await other.evaluate(() => JSON.stringify(localStorage))).not.toContain(product.title);
  expect(await savedLines()).toMatchObject([{ count: 2 }]);
});

test('a cart left in a closed browser waits for its owner alone', async () => {
  const product = await api.makeProduct();
  await addToCart(product);
  // The token goes with the last tab, and localStorage stays.
  await tab.close();
  const next = await openTab(PATHS.cart);
  await next.getByText('yOuR cARt iS EmPtY').waitFor();
  await logInByForm(next, await api.makeShopper());
  await next.getByRole('link', { name: 'Cart, 0 items' }).click();
  await next.getByText('yOuR cARt iS EmPtY').waitFor();
  expect(await savedLines()).toHaveLength(1);
});

test('Place Order pressed in two tabs makes one order of the last unit, which both show', async () => {
  await addToCart(await api.makeProduct({ quantity: 1 }));
  await tab.goto(PATHS.checkout);
  const tabs = [tab, await openTab(PATHS.checkout)];
  // Neither order goes on until both have been sent.
  const held: (() => Promise<void>)[] = [];
  await context.route(PLACE, async (route) => {
    if (held.push(() => route.continue()) === tabs.length)
      await Promise.all(held.map((release) => release()));
  });
  const replies = tabs.map((page) => page.waitForResponse(PLACE));
  await Promise.all(tabs.map((page) => press(page, 'Place Order')));

  for (const reply of await Promise.all(replies)) expect(reply.ok()).toBe(true);
  const [id, ...more] = await orderIds();
  expect([await Promise.all(tabs.map(shownOrderId)), more]).toEqual([[id, id], []]);
});

test('a lost reply, a reload and a second press make one order; buying again makes another', async () => {
  const product = await api.makeProduct();
  await addToCart(product);
  await tab.goto(PATHS.checkout);
  await tab.route(PLACE, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(tab, 'Place Order');
  await tab.getByText('Placing Order is Failed!').waitFor();
  await tab.reload();
  await press(tab, 'Place Order');
  expect([await shownOrderId(tab)]).toEqual(await orderIds());
  expect(await savedLines()).toEqual([]);

  await addToCart(product);
  await tab.goto(PATHS.checkout);
  await press(tab, 'Place Order');
  await shownOrderId(tab);
  expect(await orderIds()).toHaveLength(2);
});

test('one cart at the checkout on two devices is ordered once', async () => {
  await addToCart(await api.makeProduct());
  const otherDevice = await openBrowser(browser, shop.url);
  const phone = await otherDevice.newPage();
  await logInByForm(phone, shopper);
  for (const page of [tab, phone]) {
    await page.goto(PATHS.checkout);
    await page.getByRole('button', { name: 'Place Order' }).waitFor();
  }
  await press(tab, 'Place Order');
  const id = await shownOrderId(tab);
  await press(phone, 'Place Order');
  await phone.getByRole('link', { name: `order ${id}` }).waitFor();
  await otherDevice.close();
  expect([await orderIds(), await savedLines()]).toEqual([[id], []]);
});

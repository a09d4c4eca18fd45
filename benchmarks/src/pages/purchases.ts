/** One purchase by a visitor, in each shop's shortest way: search, a product, Add To Cart, checkout, order placed. */

import type { Product } from '@haat/shared-contracts/catalog/product';
import { ORDER_LINK_PREFIX } from '@haat/shared-contracts/guests/order-link';
import { handlePath, PATHS } from '@haat/shared-contracts/paths';
import type { Locator, Page } from 'playwright-core';
import { HAAT_CART, type CartControls } from './load-page';
import type { Step } from './walk';

export const STEP_NAMES = ['Search', 'Product', 'Add To Cart', 'Checkout', 'Order placed'];
export const EVERSHOP_CART: CartControls = {
  button: '.product__list__item button',
  counted: '[aria-label="Shopping cart with 1 items"]',
  waitForReact: true,
};

let buyers = 0;

/** A new one each time, so that no limit on one buyer's open orders applies. */
function nextMobile(): string {
  return String(9_000_000_000 + ++buyers);
}

async function fillIn(page: Page, values: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(values)) await page.locator(`input[name="${name}"]`).fill(value);
}

async function search(box: Locator, { title }: Product): Promise<void> {
  await box.fill(title.split(' ')[0] ?? '');
  await box.press('Enter', { noWaitAfter: true });
}

/** Playwright would otherwise wait for the page that a press opens. */
function press(control: Locator): Promise<void> {
  return control.first().tap({ noWaitAfter: true });
}

function named(steps: Omit<Step, 'name'>[]): Step[] {
  return steps.map((step, index) => ({ ...step, name: STEP_NAMES[index] ?? '' }));
}

export function haatPurchase(product: Product): Step[] {
  const path = handlePath(product.handle);
  const link = `main a[href="${path}"]`;
  async function order(page: Page): Promise<void> {
    const address = { pinCode: '411001', name: 'Test Visitor', flat: 'Flat 12', street: 'Station Road' };
    await fillIn(page, { ...address, mobile: nextMobile() });
    await page.locator('input[name="city"][value="Pune"]').waitFor();
    await press(page.locator('[aria-label="Place Order"] button.btn-primary'));
  }
  return named([
    { act: (page) => search(page.locator('input[name="q"]'), product), path: PATHS.search, shows: link },
    { act: (page) => press(page.locator(link)), path, shows: '[data-replay^="buy:"]' },
    {
      act: (page) => press(page.locator(`[data-replay="add:${product._id}"]`)),
      path,
      shows: HAAT_CART.counted,
    },
    {
      act: (page) => press(page.locator('[data-replay^="buy:"]')),
      path: PATHS.checkout,
      shows: 'input[name="pinCode"]',
    },
    { act: order, path: ORDER_LINK_PREFIX, shows: 'main .alert-success' },
  ]);
}

/** EverShop loses a press that comes before React has taken the control over. */
async function pressWhenLive(page: Page, control: Locator): Promise<void> {
  const isLive = (element: Element | null): boolean =>
    Object.keys(element ?? {}).some((key) => key.startsWith('__reactProps'));
  await page.waitForFunction(isLive, await control.first().elementHandle());
  await press(control);
}

export function everShopPurchase(product: Product, path: string): Step[] {
  const link = `a[href$="${path}"]`;
  async function find(page: Page): Promise<void> {
    await pressWhenLive(page, page.locator('a[aria-label="Search"]'));
    await search(page.locator('input[placeholder="Search"]'), product);
  }
  async function choose(page: Page, field: string, option: string): Promise<void> {
    await pressWhenLive(page, page.locator(`[id="field-shippingAddress.${field}"]`));
    await press(page.getByRole('option', { name: option }));
  }
  async function order(page: Page): Promise<void> {
    await choose(page, 'country', 'India');
    await choose(page, 'province', 'Maharashtra');
    await fillIn(page, {
      'contact.email': 'visitor@example.in',
      'shippingAddress.full_name': 'Test Visitor',
      'shippingAddress.telephone': nextMobile(),
      'shippingAddress.address_1': 'Flat 12, Station Road',
      'shippingAddress.city': 'Pune',
      'shippingAddress.postcode': '411001',
    });
    await press(page.getByText('Courier'));
    await press(page.getByText('Cash on Delivery'));
    // The button is enabled, but refuses the order, until the server has confirmed the courier.
    const ready = 'body:has(.shipping-methods-list [aria-checked="true"]) button:enabled';
    await press(page.locator(ready, { hasText: 'Place Order' }));
  }
  return named([
    { act: find, path: '/search', shows: link },
    { act: (page) => press(page.locator(link)), path, shows: 'input[name="qty"]' },
    {
      act: (page) => pressWhenLive(page, page.locator('button', { hasText: 'ADD TO CART' })),
      path,
      shows: EVERSHOP_CART.counted,
    },
    {
      act: (page) => press(page.locator('[role=dialog] :is(a, button)', { hasText: 'Checkout' })),
      path: '/checkout',
      shows: 'input[name="contact.email"]',
    },
    { act: order, path: '/checkout/success', shows: 'main' },
  ]);
}

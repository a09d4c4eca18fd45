import { productPath } from '@haat/shared-contracts/paths';
import type { Page } from 'playwright-core';
import { browserSuite } from '../testing/browser-suite';
import { logInByForm } from '../testing/chromium';
import { press, seeCartCount, seeHeading } from '../testing/remote-pages';

const suite = browserSuite();

/** Clicks with a given time stamp, so that the gap between two presses does not depend on this machine's speed. */
async function pointer(page: Page) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  return async ({ x, y }, afterMs: number) => {
    const click = { x, y, button: 'left', clickCount: 1, timestamp: (start + afterMs) / 1000 } as const;
    await session.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...click });
    await session.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...click });
  };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A column of buttons, of any bundle's making. Each notes its press, and some then go. */
async function showButtons(page: Page, goWhenPressed: boolean) {
  await page.goto('/cart/list');
  await seeHeading(page, /cart/i);
  await page.evaluate((go) => {
    const list = document.body.appendChild(document.createElement('div'));
    Object.assign(list.style, { position: 'fixed', top: '200px', left: '0', zIndex: '9999' });
    for (const name of ['A', 'B', 'C']) {
      const button = list.appendChild(Object.assign(document.createElement('button'), { textContent: name }));
      Object.assign(button.style, { display: 'block', width: '100px', height: '44px' });
      button.onclick = () => {
        document.body.dataset.pressed = (document.body.dataset.pressed ?? '') + name;
        if (go) button.remove();
      };
    }
  }, goWhenPressed);
  return { click: await pointer(page), pressed: () => page.locator('body').getAttribute('data-pressed') };
}

test('any control that moves under the pointer ignores the second press, and takes a later one', async () => {
  const { click, pressed } = await showButtons(await suite.newPage(), true);
  const nearNextButton = { x: 50, y: 240 };
  for (const ms of [0, 300, 600]) await click(nearNextButton, ms);
  expect(await pressed()).toBe('A');
  await click(nearNextButton, 1200);
  expect(await pressed()).toBe('AB');
});

test('controls that stay where they are take every quick press', async () => {
  const { click, pressed } = await showButtons(await suite.newPage(), false);
  await click({ x: 50, y: 240 }, 0);
  await click({ x: 50, y: 240 }, 150);
  await click({ x: 50, y: 250 }, 300);
  expect(await pressed()).toBe('AAB');
});

test('a double click on Checkout places no order', async () => {
  const [product, shopper] = [await suite.api.makeProduct(), await suite.api.makeShopper()];
  const page = await suite.newPage({ viewport: { width: 390, height: 800 } });
  await logInByForm(page, shopper);
  await page.goto(productPath(product.categoryObj.name, product._id));
  await press(page, 'Add To Cart');
  await seeCartCount(page, 1);
  await page.goto('/cart/list');
  const spot = await middleOf(page.getByRole('link', { name: 'Checkout', exact: true }));
  const click = await pointer(page);
  await click(spot, 0);
  const placeOrder = page.getByRole('button', { name: 'Place Order' });
  await placeOrder.and(page.locator(':enabled:not([aria-disabled=true])')).waitFor();
  await placeOrder.evaluate((button, { x, y }) => {
    Object.assign(button.style, {
      position: 'fixed',
      left: `${x - 20}px`,
      top: `${y - 20}px`,
      zIndex: '9999',
    });
    button.addEventListener('click', () => (document.body.dataset.pressed = 'Place Order'));
  }, spot);
  await click(spot, 300);
  expect(await page.locator('body').getAttribute('data-pressed')).toBeNull();
  expect(await suite.api.call(shopper, 'GET', '/api/orders/me')).toEqual([]);
});

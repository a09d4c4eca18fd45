/** Each archive in released/ is a remote's dist/, built by a release of the preset and contracts. Never rebuild one: add another. */

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {
  checkOut,
  chooseFromMenu,
  press,
  releaseSuite,
  seeCartCount,
  seeHeading,
  seePageOf,
} from '../testing/remote-pages';

const suite = releaseSuite();

test('a remote built against contracts 1.0 passes the gate, and sells through the shell and cart of today', async () => {
  const dist = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-released-'));
  try {
    execFileSync('tar', ['-xzf', path.join(__dirname, 'released/offers-1.0.tgz'), '-C', dist]);
    const team = await suite.desk.team('mfe-offers');
    expect(await team('publish', dist, '--promote')).toMatchObject({ code: 0 });
  } finally {
    fs.rmSync(dist, { recursive: true });
  }
  const [product, shopper] = [await suite.api.makeProduct(), await suite.api.makeShopper()];
  const page = await suite.loggedIn(shopper);
  await chooseFromMenu(page, 'Offers');
  await seeHeading(page, `Offers for ${shopper.user.username}`);
  expect(await page.locator('h1').evaluate((title) => getComputedStyle(title).color)).toBe('rgb(1, 2, 3)');

  await press(page, 'Take the offer');
  await seeCartCount(page, 1);
  await page.getByRole('link', { name: 'To the cart' }).click();
  await seePageOf(page, 'mfe-cart-checkout');
  await checkOut(page);
  expect(await suite.api.call(shopper, 'GET', '/api/orders/me')).toMatchObject([
    { products: [{ title: product.title }] },
  ]);
});

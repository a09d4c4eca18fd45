/** `npm run screenshots`: draws the README's pictures from the demo shop. */

import fs from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { launchChromium, logInByForm, openBrowser } from '../testing/chromium';
import { ROOT, startShop, type Credentials } from '../testing/shop-process';

const FOLDER = path.join(ROOT, 'docs/pictures');
const PHONE = { width: 390, height: 780 };
const GAP = 32;

async function shoot(page: Page): Promise<Buffer> {
  await page.mouse.move(0, 0);
  await page.locator('.Toastify__toast').first().waitFor({ state: 'detached' });
  await page.waitForLoadState('networkidle');
  await page.waitForFunction(
    '[...document.images].every((image) => image.complete || image.loading === "lazy")',
  );
  return page.screenshot();
}

async function save(name: string, shots: Buffer[], { width, height }: typeof PHONE): Promise<void> {
  const size = { width: shots.length * (width + GAP) + GAP, height: height + 2 * GAP };
  await sharp({ create: { ...size, channels: 3, background: '#e3e6e0' } })
    .composite(shots.map((input, at) => ({ input, top: GAP, left: GAP + at * (width + GAP) })))
    .webp({ quality: 82 })
    .toFile(path.join(FOLDER, `${name}.webp`));
}

async function purchase(page: Page, shopper: Credentials): Promise<Buffer[]> {
  await logInByForm(page, shopper);
  await page.goto('/products/household');
  await page.getByRole('button', { name: 'Add To Cart' }).nth(1).click();
  await page.getByText('Item Added To Cart').waitFor();
  await page.evaluate('scrollTo(0, 0)');
  const shots = [await shoot(page)];
  await page.locator('main li a').first().click();
  await page.getByText('Product Details').waitFor();
  shots.push(await shoot(page));
  await page.goto('/cart/checkout');
  await page.getByText('Mobile:').waitFor();
  return [...shots, await shoot(page)];
}

async function main(): Promise<void> {
  fs.mkdirSync(FOLDER, { recursive: true });
  const shop = await startShop({ demo: true });
  const browser = await launchChromium();
  try {
    const [shopper] = JSON.parse(fs.readFileSync(path.join(shop.dataDir, 'demo-logins.json'), 'utf8')) as [
      Credentials,
    ];
    const phone = await (await openBrowser(browser, shop.url, { viewport: PHONE })).newPage();
    await save('phone', await purchase(phone, shopper), PHONE);

    const viewport = { width: 1280, height: 760 };
    const desktop = await (await openBrowser(browser, shop.url, { viewport, locale: 'en-IN' })).newPage();
    await desktop.goto('/products/fashion');
    await save('listing', [await shoot(desktop)], viewport);
    await logInByForm(desktop, shop.superAdmin);
    await desktop.goto('/orders/admin');
    await desktop.getByRole('table').waitFor();
    await save('orders', [await shoot(desktop)], viewport);
  } finally {
    await browser.close();
    await shop.stop();
  }
}

void main();

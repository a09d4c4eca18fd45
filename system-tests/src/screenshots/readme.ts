import fs from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { logInByForm, openBrowser } from '../testing/chromium';
import type { Credentials, RunningShop } from '../testing/shop-process';
import { save, shoot } from './pictures';

const PHONE = { width: 390, height: 780 };
const DESKTOP = { width: 1280, height: 760 };

async function drawPurchase(page: Page, shopper: Credentials): Promise<void> {
  await logInByForm(page, shopper);
  await page.goto('/products/household');
  await page.getByRole('button', { name: 'Add To Cart' }).nth(1).click();
  await page.getByText('Item Added To Cart').waitFor();
  await page.evaluate('scrollTo(0, 0)');
  const listing = await shoot(page);
  await page.locator('main li a').first().click();
  await page.getByText('Product Details').waitFor();
  const product = await shoot(page);
  await page.goto('/cart/checkout');
  await page.getByText('Mobile:').waitFor();
  await save('phone', listing, product, await shoot(page));
}

export async function drawReadme(browser: Browser, shop: RunningShop): Promise<void> {
  const logins = fs.readFileSync(path.join(shop.dataDir, 'demo-logins.json'), 'utf8');
  const [shopper] = JSON.parse(logins) as [Credentials];
  await drawPurchase(await (await openBrowser(browser, shop.url, { viewport: PHONE })).newPage(), shopper);

  const page = await (await openBrowser(browser, shop.url, { viewport: DESKTOP, locale: 'en-IN' })).newPage();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await save('home', await shoot(page));
  await logInByForm(page, shop.superAdmin);
  await page.goto('/orders/admin');
  await page.getByRole('table').waitFor();
  await save('orders', await shoot(page));
  await page.close();
}

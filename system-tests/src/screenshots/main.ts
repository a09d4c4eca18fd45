/** `npm run screenshots`: draws the docs' pictures from the demo shop. It needs Chromium, and Poppler's pdftoppm. */

import fs from 'node:fs';
import { launchChromium } from '../testing/chromium';
import { startShop } from '../testing/shop-process';
import { drawMerchantManual } from './merchant';
import { FOLDER } from './pictures';
import { drawReadme } from './readme';

async function main(): Promise<void> {
  fs.mkdirSync(FOLDER, { recursive: true });
  const shop = await startShop({ demo: true });
  const browser = await launchChromium();
  try {
    await drawReadme(browser, shop);
    // Last, because it changes the shop.
    await drawMerchantManual(browser, shop);
  } finally {
    await browser.close();
    await shop.stop();
  }
}

void main();

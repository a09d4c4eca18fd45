import { TOKEN_STORAGE_KEY } from '@haat/shared-contracts/api';
import type { Response } from 'playwright-core';
import { launchChromium, openBrowser } from '../testing/chromium';
import { shopApi } from '../testing/shop-api';
import { startShop } from '../testing/shop-process';
import type { Figure } from './measure';

function kilobytes(responses: Response[], extension: string): number {
  const files = responses.filter((response) => response.url().endsWith(extension));
  return files.reduce((sum, file) => sum + Number(file.headers()['content-length']), 0) / 1000;
}

/** The brotli that a first visit to a listing fetches until the network is quiet, lazy chunks included. */
export async function benchColdListing(): Promise<Figure[]> {
  const shop = await startShop({ demo: true });
  const browser = await launchChromium();

  async function visit(token?: string): Promise<Response[]> {
    const page = await (await openBrowser(browser, shop.url)).newPage();
    const responses: Response[] = [];
    page.on('response', (response) => responses.push(response));
    if (token) await page.addInitScript(`sessionStorage.setItem('${TOKEN_STORAGE_KEY}', '${token}')`);
    await page.goto('/products/fashion', { waitUntil: 'networkidle' });
    return responses;
  }

  try {
    const visitor = await visit();
    const shopper = await visit((await shopApi(shop).makeShopper()).token);
    return [
      {
        measure: "JavaScript on a visitor's cold listing",
        unit: 'KB',
        samples: [kilobytes(visitor, '.js')],
        target: 200,
      },
      { measure: 'The same, logged in', unit: 'KB', samples: [kilobytes(shopper, '.js')], target: 200 },
      {
        measure: "CSS on a visitor's cold listing",
        unit: 'KB',
        samples: [kilobytes(visitor, '.css')],
        target: 25,
      },
    ];
  } finally {
    await browser.close();
    await shop.stop();
  }
}

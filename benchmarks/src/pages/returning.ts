import type { Page } from 'playwright-core';
import { launchChromium } from '@haat/system-tests/testing/chromium';
import { startShop } from '@haat/system-tests/testing/shop-process';
import { catalogTeam } from '../catalog-team';
import type { Figure } from '../measure';
import { onPhone } from './slow-phone';

interface Fetched {
  name: string;
  /** Zero for a file that came from the browser's cache. */
  transferSize: number;
}

async function visit(page: Page, text: string): Promise<Fetched[]> {
  await page.goto('/products/fashion', { waitUntil: 'networkidle' });
  await page.locator('#root:not([data-first-paint])').getByText(text).waitFor();
  return page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.includes('/bundles/'))
      .map(({ name, transferSize }) => ({ name, transferSize })),
  );
}

/** What a shopper who has seen the listing downloads of the bundles, after the catalog has released an edit to it. */
export async function benchReturning(): Promise<Figure[]> {
  const shop = await startShop({ demo: true });
  const browser = await launchChromium();
  try {
    const team = await catalogTeam(shop);
    return await onPhone(browser, shop.url, async ({ page }) => {
      const visits: Fetched[][] = [];
      for (const text of ['First release', 'Second release']) {
        team.show(text);
        await team.build();
        await team.publish();
        visits.push(await visit(page, text));
      }
      const [before = [], after = []] = visits;
      const downloaded = after.filter(({ transferSize }) => transferSize > 0);
      const needless = downloaded.filter(
        ({ name }) => !name.includes('/mfe-catalog/') || before.some((file) => file.name === name),
      );
      const kb = downloaded.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000;
      return [
        { measure: 'Files downloaded after a catalog release', unit: '', samples: [downloaded.length] },
        { measure: 'Their size', unit: 'KB', samples: [kb] },
        {
          measure: "Those that had not changed, or are another bundle's",
          unit: '',
          samples: [needless.length],
          target: 0,
        },
      ];
    });
  } finally {
    await browser.close();
    await shop.stop();
  }
}

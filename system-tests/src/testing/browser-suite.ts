import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium, openBrowser } from './chromium';
import { shopApi } from './shop-api';
import { startShop, type RunningShop } from './shop-process';

export interface BrowserSuite {
  shop: RunningShop;
  api: ReturnType<typeof shopApi>;
  /** A tab in a new person's browser, which closes after the test. */
  newPage: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Gives a test file a shop and a Chromium. The fields are filled in before its first test. */
export function browserSuite(options: () => Parameters<typeof startShop>[0] = () => ({})): BrowserSuite {
  const suite = {} as BrowserSuite;
  const contexts: BrowserContext[] = [];
  let browser: Browser;

  beforeAll(async () => {
    suite.shop = await startShop(options());
    suite.api = shopApi(suite.shop);
    browser = await launchChromium();
  });
  afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));
  afterAll(async () => {
    await browser?.close();
    await suite.shop?.stop();
  });

  suite.newPage = async (contextOptions) => {
    const context = await openBrowser(browser, suite.shop.url, contextOptions);
    contexts.push(context);
    return context.newPage();
  };
  return suite;
}

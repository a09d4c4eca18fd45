import type { Browser, Page } from 'playwright-core';
import { openBrowser } from '@haat/system-tests/testing/chromium';

export const RUNS = 7;

export interface Phone {
  page: Page;
  /** From now on: 150 ms for each request, 1.6 Mbit/s, and a quarter of the CPU. */
  slowDown(): Promise<void>;
}

/** Runs the work in a new browser profile, so with a cold cache, on a 390 px touch screen of two pixels to the px. */
export async function onPhone<Result>(
  browser: Browser,
  url: string,
  work: (phone: Phone) => Promise<Result>,
): Promise<Result> {
  const context = await openBrowser(browser, url, {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
    reducedMotion: 'no-preference',
  });
  try {
    context.setDefaultTimeout(90_000);
    // tsx wraps named functions in this, also those that are sent to the page.
    await context.addInitScript('globalThis.__name = (named) => named');
    const page = await context.newPage();
    const devTools = await context.newCDPSession(page);
    async function slowDown(): Promise<void> {
      await devTools.send('Network.enable');
      await devTools.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 150,
        downloadThroughput: 1_600_000 / 8,
        uploadThroughput: 750_000 / 8,
      });
      await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    }
    return await work({ page, slowDown });
  } finally {
    await context.close();
  }
}

import type { Locator, Page } from 'playwright-core';
import { launchChromium } from '@haat/system-tests/testing/chromium';
import type { Figure } from '../measure';
import { seededShop } from '../seeded-shop';
import { HAAT_CART } from './load-page';
import { onPhone, RUNS, type Phone } from './slow-phone';

const CARDS = 1_000;
const CARD = '[data-replay^="wish:"]';

/**
 * Runs in the page: from the next such event to the end of the first frame in which the selector matches. Only what
 * changes is looked at, since a search of the whole page would itself take a frame. Two things come only after that
 * frame, and the earlier counts: a message posted from it, and its presentation as Event Timing reports it.
 */
function watchPaint([type = '', selector = '']: string[]): void {
  performance.clearMeasures();
  let [start, frameStart] = [NaN, NaN];
  const matches = (node: Node): boolean => node instanceof Element && node.matches(selector);
  const presented = new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) {
      if (startTime + duration > frameStart)
        performance.measure('painted', { start, end: startTime + duration });
    }
  });
  const changed = new MutationObserver((changes) => {
    if (!changes.some(({ target, addedNodes }) => [target, ...addedNodes].some(matches))) return;
    changed.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => performance.measure('painted', { start });
    requestAnimationFrame(() => {
      frameStart = performance.now();
      port2.postMessage(null);
      setTimeout(() => presented.disconnect(), 400);
    });
  });
  function watch({ timeStamp }: Event): void {
    start = timeStamp;
    changed.observe(document.body, { attributes: true, childList: true, subtree: true });
  }
  presented.observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
  addEventListener(type, watch, { once: true, capture: true });
}

async function millisecondsUntil(
  page: Page,
  type: string,
  selector: string,
  act: () => Promise<void>,
): Promise<number> {
  await page.waitForTimeout(700);
  await page.evaluate(watchPaint, [type, selector]);
  await act();
  await page.waitForTimeout(600);
  const painted = await page.waitForFunction(
    () => {
      const ends = performance.getEntriesByName('painted').map(({ duration }) => duration);
      return ends.length > 0 && Math.min(...ends);
    },
    null,
    { polling: 250 },
  );
  return Number(await painted.jsonValue());
}

/** The tap is made at a point, so that looking for the element does not keep the page busy while it is timed. */
async function tapper(page: Page, target: Locator): Promise<() => Promise<void>> {
  await target.scrollIntoViewIfNeeded();
  await page.waitForTimeout(300);
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return () => page.touchscreen.tap(x + width / 2, y + height / 2);
}

async function scrollIn(page: Page): Promise<void> {
  await page.goto('/products/fashion');
  await page.locator('#root:not([data-first-paint]) h1').waitFor();
  await page.waitForFunction(
    ([card, cards]) => {
      if (document.querySelectorAll(card).length >= cards) return true;
      scrollTo(0, document.body.scrollHeight - innerHeight * 1.5);
      return false;
    },
    [CARD, CARDS] as const,
    { polling: 50 },
  );
}

async function interact({ page, slowDown }: Phone): Promise<number[]> {
  await scrollIn(page);
  await slowDown();
  const tap = async (target: Locator, shows: string): Promise<number> =>
    millisecondsUntil(page, 'pointerup', shows, await tapper(page, target));
  async function openDrawer(opener: string): Promise<number> {
    const took = await tap(page.locator(opener), '[role=dialog]');
    await page.waitForTimeout(500);
    await page.keyboard.press('Escape');
    await page.locator('[role=dialog]').waitFor({ state: 'detached' });
    return took;
  }
  // Not `last()`, which would move on as scrolling to it brings more cards.
  const buttons = page.locator(HAAT_CART.button);
  const adding = await tap(buttons.nth((await buttons.count()) - 1), HAAT_CART.counted);
  await page.locator('.Toastify__toast').waitFor();
  await page.locator('.Toastify__toast').waitFor({ state: 'detached' });
  const drawers = [
    await openDrawer('[data-replay="filters"]'),
    await openDrawer('[aria-label="Categories menu"]'),
  ];
  await page.locator('[data-replay="search"]').focus();
  const letters: number[] = [];
  for (const typed of ['k', 'ka', 'kam']) {
    const shows = `[data-replay="search"][value="${typed}"]`;
    letters.push(await millisecondsUntil(page, 'keydown', shows, () => page.keyboard.press(typed.slice(-1))));
  }
  return [Math.max(...letters), ...drawers, adding];
}

/** On the slow phone, with 1,000 cards scrolled in. Each run is a new visit, so each is a shopper's first time. */
export async function benchInteractions(): Promise<Figure[]> {
  const shop = await seededShop({ products: 10_000, orders: 10_000 });
  const browser = await launchChromium();
  try {
    const runs: number[][] = [];
    for (let run = 0; run < RUNS; run++) runs.push(await onPhone(browser, shop.url, interact));
    const measures = [
      'Typing in search, the slowest of three letters',
      'Opening the filters',
      'Opening the categories',
      'Adding to the cart',
    ];
    return measures.map((measure, index) => ({
      measure,
      unit: 'ms',
      samples: runs.map((run) => run[index] ?? NaN),
      target: 100,
    }));
  } finally {
    await browser.close();
    await shop.stop();
  }
}

/** What a shopper feels on the slow phone, in a shop of photographs, from the home page to a placed order. */

import type { Product } from '@haat/shared-contracts/catalog/product';
import { handlePath, listingPath } from '@haat/shared-contracts/paths';
import { launchChromium } from '@haat/system-tests/testing/chromium';
import type { Browser } from 'playwright-core';
import { startEverShop } from '../baselines/evershop';
import { rivalsWanted } from '../baselines/install';
import { buildOneApp } from '../baselines/one-app';
import { compared, ratios, type Figure } from '../measure';
import { inTurn } from './in-turn';
import { HAAT_CART, loadPage, timeToCart, type CartControls } from './load-page';
import { CATEGORY, startEmptyShop, stockWithPhotographs } from './photo-shop';
import { EVERSHOP_CART, everShopPurchase, haatPurchase, STEP_NAMES } from './purchases';
import { onPhone } from './slow-phone';
import { walk, type Step } from './walk';

const RUNS = 5;
/** One paint can take half as long again as the next. */
const PAINT_RUNS = 15;
/** One round trip and 100 ms. */
const LATER_PAGE_SECONDS = 0.25;
const READING_MS = 2_000;

interface Shop {
  name: string;
  url: string;
  pages: Record<'Home' | 'Listing' | 'Product', string>;
  cart: CartControls;
  steps: Step[];
  stop(): Promise<void>;
}

async function startHaat(name: string, haat?: string): Promise<Shop & { goods: Product[] }> {
  const shop = await startEmptyShop(haat);
  const goods = await stockWithPhotographs(shop);
  const product = goods[0] as Product;
  const pages = { Home: '/', Listing: listingPath(CATEGORY), Product: handlePath(product.handle) };
  return {
    name,
    url: shop.url,
    stop: shop.stop,
    goods,
    pages,
    cart: HAAT_CART,
    steps: haatPurchase(product),
  };
}

async function startRival(haatUrl: string, goods: Product[]): Promise<Shop> {
  const shop = await startEverShop(haatUrl, goods);
  const product = goods[0] as Product;
  const pages = { Home: '/', Listing: shop.listingPath(CATEGORY), Product: shop.productPath(product) };
  return { ...shop, pages, cart: EVERSHOP_CART, steps: everShopPurchase(product, pages.Product) };
}

async function purchaseFigures(browser: Browser, haat: Shop, others: Shop[]): Promise<Figure[]> {
  const shops = [haat, ...others];
  const hurried = await inTurn(browser, shops, (phone, { steps }) => walk(phone, steps), RUNS);
  const read = await inTurn(browser, [haat], (phone, { steps }) => walk(phone, steps, READING_MS), 3);
  const wholes = hurried.map((walks) => walks.map(({ whole }) => whole));
  const paces = { 'at once': hurried[0] ?? [], 'after reading': read[0] ?? [] };
  return [
    ...compared('The whole journey', shops, wholes, [1.05, 0.5]),
    ...Object.entries(paces).flatMap(([pace, walks]) =>
      STEP_NAMES.map((name, step) => ({
        measure: `${name}, ${pace}`,
        unit: 's',
        samples: walks.map(({ waits }) => waits[step] ?? NaN),
        target: LATER_PAGE_SECONDS,
      })),
    ),
  ];
}

async function firstVisitFigures(browser: Browser, shops: Shop[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const name of ['Home', 'Listing', 'Product'] as const) {
    const paints = await inTurn(
      browser,
      shops,
      async (phone, { pages }) => (await loadPage(phone, pages[name])).largestPaint,
      PAINT_RUNS,
    );
    figures.push(...compared(`${name}: largest paint`, shops, paints, [0.9]));
  }
  const carts = await inTurn(
    browser,
    shops,
    (phone, { pages, cart }) => timeToCart(phone, pages.Listing, cart),
    RUNS,
  );
  for (const moment of ['shown', 'counted'] as const) {
    const seconds = carts.map((runs) => runs.map((run) => run[moment]));
    figures.push(...compared(`First Add To Cart, ${moment} in the badge`, shops, seconds, [1]));
  }
  return figures;
}

/** With `--rivals`, EverShop sells the same goods beside Haat and its one-app build. */
export async function benchJourney(): Promise<Figure[]> {
  const haat = await startHaat('Haat');
  const others: Shop[] = [];
  const browser = await launchChromium();
  try {
    others.push(await startHaat('one app', await buildOneApp()));
    if (rivalsWanted()) others.push(await startRival(haat.url, haat.goods));
    return [
      ...(await purchaseFigures(browser, haat, others)),
      ...(await firstVisitFigures(browser, [haat, ...others.slice(1)])),
    ];
  } finally {
    await browser.close();
    for (const shop of [haat, ...others]) await shop.stop();
  }
}

/** Each run is a new shop, whose listing is opened as the last upload ends, and then again by another browser. */
export async function benchNewPhotographs(): Promise<Figure[]> {
  const browser = await launchChromium();
  const [cold, warm]: [number[], number[]] = [[], []];
  try {
    for (let run = 0; run < 3; run++) {
      const { url, pages, stop } = await startHaat('Haat');
      for (const paints of [cold, warm])
        paints.push((await onPhone(browser, url, (phone) => loadPage(phone, pages.Listing))).largestPaint);
      await stop();
    }
  } finally {
    await browser.close();
  }
  return [
    { measure: 'A listing of 24 new photographs: largest paint', unit: 's', samples: cold },
    { measure: 'The next visit', unit: 's', samples: warm },
    { measure: 'The first, against the next', unit: '×', samples: ratios(cold, warm), target: 1.2 },
  ];
}

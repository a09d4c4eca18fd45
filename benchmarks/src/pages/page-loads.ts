import type { Product } from '@haat/shared-contracts/catalog/product';
import { listingPath, PATHS, productPath } from '@haat/shared-contracts/paths';
import type { Browser } from 'playwright-core';
import { launchChromium } from '@haat/system-tests/testing/chromium';
import { shopApi } from '@haat/system-tests/testing/shop-api';
import { startShop } from '@haat/system-tests/testing/shop-process';
import type { Storefront } from './storefront';
import { startEverShop } from '../baselines/evershop';
import { rivalsWanted } from '../baselines/install';
import { buildOneApp } from '../baselines/one-app';
import { ratios, type Figure } from '../measure';
import { inTurn } from './in-turn';
import { loadPage, timeToCart, type Load } from './load-page';
import { RUNS } from './slow-phone';

const CATEGORY = 'Fashion';
/** The two builds differ by less than two runs of either do. */
const CLOSE_RUNS = 3 * RUNS;
/** As a shop runs when nothing is set. */
const DEFAULTS = { HAAT_RENDER_MS: '' };

async function startHaat(name: string, haat?: string): Promise<Storefront> {
  const { url, stop } = await startShop({ demo: true, env: DEFAULTS, haat });
  return {
    name,
    url,
    stop,
    listingPath,
    productPath: ({ categoryObj, _id }) => productPath(categoryObj.name, _id),
  };
}

function loadFigures(page: string, [own = [], theirs]: Load[][], rival = ''): Figure[] {
  const of = (loads: Load[], key: keyof Load): number[] => loads.map((load) => load[key]);
  const budgeted = page === 'Listing';
  const figures: Figure[] = [
    { measure: `${page}: largest paint`, unit: 's', samples: of(own, 'largestPaint'), target: 1.2 },
    { measure: `${page}: layout shift`, unit: '', samples: of(own, 'layoutShift'), target: 0.02 },
    {
      measure: `${page}: JavaScript`,
      unit: 'KB',
      samples: of(own, 'scriptKb'),
      target: budgeted ? 180 : undefined,
    },
    {
      measure: `${page}: serial rounds of it`,
      unit: '',
      samples: of(own, 'scriptRounds'),
      target: budgeted ? 2 : undefined,
    },
    { measure: `${page}: CSS`, unit: 'KB', samples: of(own, 'styleKb'), target: budgeted ? 25 : undefined },
  ];
  if (!theirs) return figures;
  const samples = ratios(of(own, 'largestPaint'), of(theirs, 'largestPaint'));
  return [
    ...figures,
    { measure: `${page} of ${rival}: largest paint`, unit: 's', samples: of(theirs, 'largestPaint') },
    { measure: `${page} of ${rival}: JavaScript`, unit: 'KB', samples: of(theirs, 'scriptKb') },
    { measure: `${page}: largest paint, against that`, unit: '×', samples, target: 0.7 },
  ];
}

/** The home page takes turns with a listing, since its target is a ratio of the two. */
async function homeFigures(browser: Browser, shop: Storefront): Promise<Figure[]> {
  const home = { ...shop };
  const [homes = [], listings = []] = await inTurn(browser, [home, shop], (phone, which) =>
    which === home
      ? loadPage(phone, PATHS.landing, 'Haat')
      : loadPage(phone, shop.listingPath(CATEGORY), CATEGORY),
  );
  const paints = (loads: Load[]): number[] => loads.map(({ largestPaint }) => largestPaint);
  return [
    ...loadFigures('Home', [homes]),
    {
      measure: "Home: largest paint, against a listing's",
      unit: '×',
      samples: ratios(paints(homes), paints(listings)),
      target: 1.1,
    },
  ];
}

/** First visits on the slow phone, to the demo shop. With `--rivals`, EverShop sells the same goods beside it. */
export async function benchPageLoads(): Promise<Figure[]> {
  const haat = await startHaat('Haat');
  const shops = [haat];
  const browser = await launchChromium();
  try {
    const { url } = haat;
    const goods = await shopApi({ url, superAdmin: { email: '', password: '' } }).call<Product[]>(
      null,
      'GET',
      '/api/products',
    );
    const product = goods.find(({ categoryObj }) => categoryObj.name === CATEGORY) as Product;
    if (rivalsWanted()) shops.push(await startEverShop(url, goods));
    const listings = await inTurn(browser, shops, (phone, shop) =>
      loadPage(phone, shop.listingPath(CATEGORY), CATEGORY),
    );
    const products = await inTurn(browser, shops, (phone, shop) =>
      loadPage(phone, shop.productPath(product), product.title),
    );
    return [
      ...loadFigures('Listing', listings, shops[1]?.name),
      ...loadFigures('Product', products, shops[1]?.name),
      ...(await homeFigures(browser, haat)),
    ];
  } finally {
    await browser.close();
    for (const shop of shops) await shop.stop();
  }
}

/** What federation costs: the same sources, server and markup, built as five bundles and as one app. */
export async function benchFederation(): Promise<Figure[]> {
  const oneApp = await buildOneApp();
  const shops = [await startHaat('Haat'), await startHaat('One app', oneApp)];
  const browser = await launchChromium();
  try {
    const [own = [], theirs = []] = await inTurn(
      browser,
      shops,
      async (phone, shop) => (await timeToCart(phone, shop.listingPath('Household'))).counted,
      CLOSE_RUNS,
    );
    return [
      { measure: 'Until Add To Cart updates the badge', unit: 's', samples: own },
      { measure: 'The same, built as one app', unit: 's', samples: theirs },
      { measure: 'Federated, against one app', unit: '×', samples: ratios(own, theirs), target: 1.1 },
    ];
  } finally {
    await browser.close();
    for (const shop of shops) await shop.stop();
  }
}

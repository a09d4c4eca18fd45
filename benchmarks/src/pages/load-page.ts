import { brotliCompressSync, constants } from 'node:zlib';
import type { Phone } from './slow-phone';

export interface Load {
  /** Seconds. */
  largestPaint: number;
  layoutShift: number;
  /** As sent, so compressed. */
  scriptKb: number;
  /** The sheets in the page count too, compressed as a page is. */
  styleKb: number;
  /** The longest chain of scripts in which each was asked for only after the one before had come. */
  scriptRounds: number;
}

function readLoad(): Load {
  function seen<Entry>(type: string): Entry[] {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type, buffered: true });
    return observer.takeRecords() as Entry[];
  }
  const files = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const ending = (extension: string): PerformanceResourceTiming[] =>
    files.filter(({ name }) => new URL(name).pathname.endsWith(extension));
  const kb = (extension: string): number =>
    ending(extension).reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000;
  const roundOf = ({ startTime }: PerformanceResourceTiming): number =>
    1 +
    Math.max(
      0,
      ...ending('.js')
        .filter(({ responseEnd }) => responseEnd < startTime)
        .map(roundOf),
    );
  return {
    largestPaint: (seen<PerformanceEntry>('largest-contentful-paint').at(-1)?.startTime ?? NaN) / 1000,
    layoutShift: seen<{ value: number }>('layout-shift').reduce((sum, { value }) => sum + value, 0),
    scriptKb: kb('.js'),
    styleKb: kb('.css'),
    scriptRounds: Math.max(0, ...ending('.js').map(roundOf)),
  };
}

/** One untouched visit, until the network is quiet. It fails unless the page has that heading and its pictures. */
export async function loadPage({ page, slowDown }: Phone, path: string, heading?: string): Promise<Load> {
  await slowDown();
  await page.goto(path, { waitUntil: 'networkidle' });
  // A page that is drawn in the browser can leave the network quiet before it asks for its pictures.
  if (heading) await page.getByRole('heading', { name: heading }).first().waitFor();
  await page.waitForFunction(() => [...document.images].some((image) => image.naturalWidth > 100));
  await page.waitForTimeout(500);
  const load = await page.evaluate(readLoad);
  const inPage = (await page.locator('style').allTextContents()).join('');
  const { length } = brotliCompressSync(inPage, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } });
  return { ...load, styleKb: load.styleKb + length / 1000 };
}

/** Seconds from navigation. */
export interface CartTimes {
  /** The badge shows the press: as `+1`, or counted. */
  shown: number;
  counted: number;
}

/** What a shop's first Add To Cart is, and how its badge looks after the press. */
export interface CartControls {
  button: string;
  counted: string;
  /** The button loses a press that comes before React has taken it over. */
  waitForReact?: boolean;
}

export const HAAT_CART: CartControls = {
  button: '[data-replay^="add:"]:not([aria-haspopup])',
  counted: 'header [aria-label="Cart, 1 item"]',
};

/** Runs in the page. */
function pressAndWatch({ button, counted, waitForReact }: CartControls): void {
  const left = new Map([
    ['shown', `${counted}, [data-adding="1"]`],
    ['counted', counted],
  ]);
  let pressed = false;
  function look(): void {
    const control = pressed ? null : document.querySelector<HTMLElement>(button);
    if (control && (!waitForReact || Object.keys(control).some((key) => key.startsWith('__reactProps')))) {
      pressed = true;
      control.click();
    }
    for (const [mark, selector] of left) {
      if (!document.querySelector(selector)) continue;
      left.delete(mark);
      requestAnimationFrame(() => setTimeout(() => performance.mark(mark)));
    }
    if (left.size === 0) observer.disconnect();
  }
  const observer = new MutationObserver(look);
  observer.observe(document, { childList: true, subtree: true, attributes: true });
  // React takes markup over without changing it.
  if (waitForReact) setInterval(look, 20);
}

/** Presses the first Add To Cart as soon as there is one. */
export async function timeToCart(
  { page, slowDown }: Phone,
  path: string,
  controls = HAAT_CART,
): Promise<CartTimes> {
  await page.addInitScript(pressAndWatch, controls);
  await slowDown();
  await page.goto(path);
  await page.waitForFunction(() => performance.getEntriesByName('counted').length > 0, null, {
    polling: 250,
  });
  const [shown = NaN, counted = NaN] = await page.evaluate(() =>
    ['shown', 'counted'].map((mark) => (performance.getEntriesByName(mark)[0]?.startTime ?? NaN) / 1000),
  );
  return { shown, counted };
}

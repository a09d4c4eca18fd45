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
export async function loadPage({ page, slowDown }: Phone, path: string, heading: string): Promise<Load> {
  await slowDown();
  await page.goto(path, { waitUntil: 'networkidle' });
  // A page that is drawn in the browser can leave the network quiet before it asks for its pictures.
  await page.getByRole('heading', { name: heading }).first().waitFor();
  await page.waitForFunction(() => [...document.images].some((image) => image.naturalWidth > 100));
  await page.waitForTimeout(500);
  const load = await page.evaluate(readLoad);
  const inPage = (await page.locator('style').allTextContents()).join('');
  const { length } = brotliCompressSync(inPage, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } });
  return { ...load, styleKb: load.styleKb + length / 1000 };
}

/** Presses the first Add To Cart as soon as there is one. Resolves to the seconds from navigation until the badge counts it. */
export async function timeToCart({ page, slowDown }: Phone, path: string): Promise<number> {
  await page.addInitScript(() => {
    let pressed = false;
    const observer = new MutationObserver(() => {
      const button = pressed
        ? null
        : document.querySelector<HTMLElement>('[data-replay^="add:"]:not([aria-haspopup])');
      if (button) pressed = true;
      button?.click();
      if (!document.querySelector('header [aria-label="Cart, 1 item"]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark('counted')));
    });
    observer.observe(document, { childList: true, subtree: true, attributes: true });
  });
  await slowDown();
  await page.goto(path);
  const counted = await page.waitForFunction(
    () => performance.getEntriesByName('counted')[0]?.startTime,
    null,
    { polling: 250 },
  );
  return Number(await counted.jsonValue()) / 1000;
}

import path from 'node:path';
import type { Locator, Page } from 'playwright-core';
import sharp from 'sharp';
import { ROOT } from '../testing/shop-process';

export const FOLDER = path.join(ROOT, 'docs/pictures');
const GAP = 32;
const MARGIN = 12;

async function settle(page: Page): Promise<void> {
  await page.mouse.move(0, 0);
  await page.locator('.Toastify__toast').first().waitFor({ state: 'detached' });
  await page.waitForLoadState('networkidle');
  await page.evaluate(
    'Promise.allSettled([...document.images].filter((image) => image.loading !== "lazy").map((image) => image.decode()))',
  );
}

export async function shoot(page: Page): Promise<Buffer> {
  await settle(page);
  return page.screenshot();
}

/** From the top of `first` to the foot of `last`, as wide as `first`. The window must be tall enough for both. */
export async function shootSpan(first: Locator, last: Locator): Promise<Buffer> {
  const page = first.page();
  await last.waitFor();
  await settle(page);
  await page.evaluate('document.activeElement?.blur()');
  const [top, foot] = [await first.boundingBox(), await last.boundingBox()];
  if (!top || !foot) throw new Error(`A part of ${page.url()} that was to be drawn is hidden.`);
  const [x, y] = [Math.max(0, top.x - MARGIN), Math.max(0, top.y - MARGIN)];
  const [width, height] = [top.x + top.width + MARGIN - x, foot.y + foot.height + MARGIN - y];
  return page.screenshot({ clip: { x, y, width, height } });
}

/** Shots of one size, side by side on a grey ground. */
export async function save(name: string, ...shots: [Buffer, ...Buffer[]]): Promise<void> {
  const { width, height } = await sharp(shots[0]).metadata();
  const size = { width: shots.length * (width + GAP) + GAP, height: height + 2 * GAP };
  await sharp({ create: { ...size, channels: 3, background: '#e3e6e0' } })
    .composite(shots.map((input, at) => ({ input, top: GAP, left: GAP + at * (width + GAP) })))
    .webp({ quality: 82 })
    .toFile(path.join(FOLDER, `${name}.webp`));
}

import { spawn } from 'node:child_process';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { addressOf } from '@haat/tooling/opening';
import { launchChromium } from '@haat/system-tests/testing/chromium';
import { ROOT } from '@haat/system-tests/testing/shop-process';
import { copyCatalog } from './catalog-copy';
import { secondsOf, type Figure } from './measure';

const RUNS = 7;
/** A person's pause between two saves. */
const BETWEEN_EDITS_MS = 2_000;

/** From saving a file to its change in the page. A reload of the page does not count. */
export async function benchHotReload(): Promise<Figure[]> {
  const catalog = copyCatalog();
  const args = [path.join(ROOT, 'tooling/scripts/main.js'), 'dev', catalog.directory];
  const dev = spawn(process.execPath, args, {
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const browser = await launchChromium();
  const samples: number[] = [];
  try {
    const url = await addressOf(dev);
    const page = await browser.newPage();
    await page.goto(`${url}/products/fashion`);
    await page.getByRole('heading', { name: 'Fashion', level: 1 }).waitFor();
    page.on('load', () => samples.push(NaN));
    for (let round = 0; round < RUNS; round += 1) {
      await pause(BETWEEN_EDITS_MS);
      const text = `Edit number ${round}`;
      const edit = async (): Promise<void> => {
        catalog.show(text);
        await page.waitForFunction(`document.body.innerText.includes(${JSON.stringify(text)})`);
      };
      samples.push(await secondsOf(edit));
    }
    if (samples.some(Number.isNaN)) throw new Error('An edit reloaded the page instead of updating it.');
  } finally {
    await browser.close();
    dev.kill();
  }
  return [
    { measure: 'An edit to the catalog on screen, under `npm run dev`', unit: 's', samples, target: 1 },
  ];
}

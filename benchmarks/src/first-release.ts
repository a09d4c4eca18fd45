/** The last commit against the first release, each in a fresh clone: its first start, and a first Add To Cart. */

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { listingPath } from '@haat/shared-contracts/paths';
import { launchChromium } from '@haat/system-tests/testing/chromium';
import { ROOT, startShop, type RunningShop } from '@haat/system-tests/testing/shop-process';
import { compared, type Figure } from './measure';
import { inTurn } from './pages/in-turn';
import { timeToCart } from './pages/load-page';
import { startOnce } from './starting';

const COMMITS = ['HEAD', 'bd33fe6'];
const NAMES = [{ name: 'now' }, { name: 'in the first release' }];

async function cartFigures(shops: RunningShop[]): Promise<Figure[]> {
  const browser = await launchChromium();
  const runs = await inTurn(browser, shops, (phone) => timeToCart(phone, listingPath('Household'))).finally(
    () => browser.close(),
  );
  return (['shown', 'counted'] as const).flatMap((moment) => {
    const seconds = runs.map((times) => times.map((time) => time[moment]));
    return compared(`First Add To Cart, ${moment} in the badge`, NAMES, seconds, [0.6]);
  });
}

export async function benchFirstRelease(): Promise<Figure[]> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-clones-'));
  const starts: number[][] = [];
  const shops: RunningShop[] = [];
  try {
    for (const commit of COMMITS) {
      const clone = path.join(scratch, commit);
      execFileSync('git', ['clone', '--quiet', ROOT, clone]);
      execFileSync('git', ['checkout', '--quiet', commit], { cwd: clone });
      starts.push([await startOnce(path.join(clone, 'data'), clone)]);
    }
    for (const commit of COMMITS)
      shops.push(await startShop({ demo: true, haat: path.join(scratch, commit, 'server/bin/haat.js') }));
    return [...compared('`npm start` on a fresh clone', NAMES, starts, [0.5]), ...(await cartFigures(shops))];
  } finally {
    for (const shop of shops) await shop.stop();
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { shopApi } from '@haat/system-tests/testing/shop-api';
import { HAAT } from '@haat/system-tests/testing/shop-process';
import { secondsOf, type Figure } from './measure';
import { writeProductSheet } from './product-sheet';
import { benchDatabases, seededShop, type SeededShop } from './seeded-shop';

const ROWS = 100_000;
const REST_MS = 100;
/** Loaded before the command, it makes the process say last how much memory it held at most, in kibibytes. */
const SAY_PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

type Call = () => Promise<unknown>;

/** Answers the milliseconds of the slowest. A call that fails, fails the benchmark. */
async function repeatWhile(running: () => boolean, call: Call): Promise<number> {
  let slowest = 0;
  while (running()) {
    slowest = Math.max(slowest, await secondsOf(call));
    await pause(REST_MS);
  }
  return slowest * 1000;
}

async function shoppersOf(shop: SeededShop): Promise<{ list: Call; order: Call }> {
  const api = shopApi(shop);
  const [shopper, product] = [await api.makeShopper(), await api.makeProduct({ quantity: 1_000_000 })];
  const products = [{ product: product._id, count: 1, price: product.price }];
  return {
    list: () => api.call(null, 'GET', `/api/products/categories/${product.categoryObj._id}?limit=24`),
    order: () => api.call(shopper, 'POST', '/api/orders/place', { products, paymentType: 'COD' }),
  };
}

async function measureImport(
  shop: SeededShop,
  name: string,
  file: string,
  expected: string,
): Promise<Figure[]> {
  const { list, order } = await shoppersOf(shop);
  let running = true;
  let output = '';
  const importing = secondsOf(async () => {
    const command = ['--import', SAY_PEAK, HAAT, 'import', file];
    output = (await promisify(execFile)(process.execPath, command, { env: shop.env })).stdout;
  }).finally(() => (running = false));
  const [seconds, listing, ordering] = await Promise.all([
    importing,
    repeatWhile(() => running, list),
    repeatWhile(() => running, order),
  ]);
  if (!output.includes(expected)) throw new Error(`The import did not say "${expected}":\n${output}`);
  const peak = Number(output.trim().split('\n').at(-1)) / 1024;
  return [
    { measure: name, unit: 's', samples: [seconds], target: 30 },
    { measure: `${name}: its peak memory`, unit: 'MB', samples: [peak], target: 400 },
    { measure: `${name}: the slowest listing meanwhile`, unit: 'ms', samples: [listing] },
    { measure: `${name}: the slowest order meanwhile`, unit: 'ms', samples: [ordering] },
  ];
}

export async function benchImporting(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const count = ROWS.toLocaleString('en-IN');
  for (const { name, postgresUrl } of benchDatabases()) {
    const shop = await seededShop({ products: 1_000, postgresUrl });
    const file = path.join(shop.dataDir, 'products.csv');
    try {
      writeProductSheet(file, ROWS);
      const size = `${Math.round(fs.statSync(file).size / 2 ** 20)} MB`;
      figures.push(
        ...(await measureImport(
          shop,
          `${name}, importing ${count} products (${size})`,
          file,
          `${count} products added`,
        )),
      );
      writeProductSheet(file, ROWS, 1);
      figures.push(...(await measureImport(shop, `${name}, repricing them all`, file, `${count} changed`)));
      figures.push({
        measure: `${name}, the server's peak memory`,
        unit: 'MB',
        samples: [shop.peakMegabytes()],
      });
    } finally {
      await shop.stop();
    }
  }
  return figures;
}

import { DASHBOARD_PERIODS } from '@haat/shared-contracts/dashboard/periods';
import { shopApi } from '@haat/system-tests/testing/shop-api';
import { secondsOf, type Figure } from './measure';
import { benchDatabases, seededShop } from './seeded-shop';

const RUNS = 15;
const TARGET_MS = 200;

const CALLS = [
  ...DASHBOARD_PERIODS.map((days) => [`Dashboard for ${days} days`, `/api/dashboard?days=${days}`] as const),
  ['First page of low stock', '/api/dashboard/low-stock?limit=25'] as const,
];

/** Over HTTP, with 100,000 products and a year's 100,000 orders. The server keeps no answer between calls. */
export async function benchDashboard(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, postgresUrl } of benchDatabases()) {
    const shop = await seededShop({ products: 100_000, orders: 100_000, postgresUrl });
    try {
      const api = shopApi(shop);
      const owner = await api.logIn(shop.superAdmin);
      for (const [measure, url] of CALLS) {
        const samples: number[] = [];
        while (samples.length < RUNS)
          samples.push(1000 * (await secondsOf(() => api.call(owner, 'GET', url))));
        figures.push({ measure: `${measure}, ${name}`, unit: 'ms', samples, target: TARGET_MS });
      }
    } finally {
      await shop.stop();
    }
  }
  return figures;
}

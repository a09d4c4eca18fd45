import type { Browser } from 'playwright-core';
import { onPhone, RUNS, type Phone } from './slow-phone';

/** The shops take turns. Each has one visit first that does not count, in which its server makes its pictures. */
export async function inTurn<Shop extends { url: string }, Result>(
  browser: Browser,
  shops: Shop[],
  visit: (phone: Phone, shop: Shop) => Promise<Result>,
  runs = RUNS,
): Promise<Result[][]> {
  const results = shops.map((): Result[] => []);
  for (let run = 0; run <= runs; run++) {
    for (const [index, shop] of shops.entries()) {
      const result = await onPhone(browser, shop.url, (phone) => visit(phone, shop));
      if (run > 0) results[index]?.push(result);
    }
  }
  return results;
}

import { seedShop } from '../../ops/seed/seed-shop';
import { initializeShop } from '../../ops/setup/initialize-shop';
import { OperatorError } from '../../platform/errors/operator-error';
import type { Terminal } from './terminal';
import { withRuntime } from './with-runtime';

const MAX_COUNT = 1_000_000;

function readCount(option: string, value = '0'): number {
  if (/^\d+$/.test(value) && Number(value) <= MAX_COUNT) return Number(value);
  throw new OperatorError(`Give ${option} a whole number from 0 to ${MAX_COUNT}.`);
}

export async function seed(
  terminal: Terminal,
  options: { products?: string; orders?: string },
): Promise<void> {
  const products = readCount('--products', options.products);
  const orders = readCount('--orders', options.orders);
  if (products + orders === 0)
    throw new OperatorError('Say how much to add, as in `haat seed --products 1000 --orders 100`.');
  await withRuntime(terminal, async (runtime) => {
    await initializeShop(runtime);
    const wanted = { products, orders };
    await seedShop(runtime, wanted, (kind, done) => {
      if (done < wanted[kind]) terminal.print(`${done} of ${wanted[kind]} ${kind}`);
    });
    terminal.print(`Added ${products} products and ${orders} orders.`);
  });
}

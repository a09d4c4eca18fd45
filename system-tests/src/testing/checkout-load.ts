import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Order } from '@haat/shared-contracts/orders/order';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { OWNER, times, type Server } from './fleet';
import type { Account } from './shop-api';

const STOCK = 1_000_000;
const SHOPPERS = 6;
const TIMEOUT_MS = 60_000;

export async function until(holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`This never came true: ${String(holds)}`);
    await pause(5);
  }
}

/** Shoppers who order without rest, and remember what they were told. */
export async function checkoutLoad(first: Server) {
  const owner = await first.logIn(OWNER);
  const { _id: product } = await first.makeProduct({ quantity: STOCK });
  const shoppers = await times(SHOPPERS, () => first.makeShopper());
  const acknowledged = new Set<string>();
  const inDoubt: { shopper: Account; key: string }[] = [];
  /** A status of 0 is a request that got no reply. */
  const failures: { status: number; retryAfter?: string }[] = [];

  /** Runs the load for as long as `meanwhile` takes. */
  async function during(servers: Server[], meanwhile: () => Promise<unknown>): Promise<void> {
    let running = true;
    const loops = shoppers.map(async (shopper, index) => {
      const server = servers[index % servers.length] as Server;
      while (running) {
        const key = randomUUID();
        const reply = await server.order(shopper, product, key).catch(() => ({ status: 0 }));
        if (reply.status === 200) {
          acknowledged.add(reply.data._id);
        } else {
          failures.push(reply);
          inDoubt.push({ shopper, key });
          await pause(50);
        }
      }
    });
    try {
      await meanwhile();
    } finally {
      running = false;
      await Promise.all(loops);
    }
  }

  function moreOrders(count: number): Promise<void> {
    const goal = acknowledged.size + count;
    return until(() => acknowledged.size >= goal);
  }

  /** Repeats each failed order with its key. The shop must then hold exactly the acknowledged orders. */
  async function expectExactBooks(server: Server): Promise<void> {
    for (const { shopper, key } of inDoubt.splice(0)) {
      const reply = await server.order(shopper, product, key);
      expect(reply).toMatchObject({ status: 200 });
      acknowledged.add(reply.data._id);
    }
    const stored = await server.call<Order[]>(owner, 'GET', '/api/orders/all');
    expect(stored.map(({ _id }) => _id).sort()).toEqual([...acknowledged].sort());
    expect(await server.call<Product>(null, 'GET', `/api/products/${product}`)).toMatchObject({
      quantity: STOCK - acknowledged.size,
      sold: acknowledged.size,
    });
  }

  return { acknowledged, failures, during, moreOrders, expectExactBooks };
}

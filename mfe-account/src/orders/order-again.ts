import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, type UseMutationResult } from '@haat/shared-contracts/browser/query';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { lineName, toCartAdd } from '@haat/shared-contracts/catalog/variants';
import type { CartAdd } from '@haat/shared-contracts/events';
import { formatRupees, priceWithTax } from '@haat/shared-contracts/money';
import type { Order, OrderLine } from '@haat/shared-contracts/orders/order';
import { listProducts } from '@haat/shared-contracts/search/calls';
import { bus } from '../bus';

export interface Reorder {
  items: Required<CartAdd>[];
  /** What differs from the order, a sentence for each thing. */
  changes: string[];
}

function reorderLine(line: OrderLine, products: Product[]): Reorder {
  const name = lineName(line.title, line.options);
  const product = products.find(({ _id }) => _id === line._id);
  const variant = product?.variants.find(({ _id }) => _id === line.variant);
  if (!product || !variant) return { items: [], changes: [`${name} is no longer available.`] };
  if (variant.quantity === 0) return { items: [], changes: [`${name} is sold out.`] };
  const changes = [];
  if (variant.quantity < line.count) changes.push(`Only ${variant.quantity} left of ${name}.`);
  if (variant.price !== line.price) changes.push(`${name} is now ${formatRupees(variant.price)}.`);
  else if (priceWithTax(variant) !== priceWithTax(line))
    changes.push(`${name} is now ${formatRupees(priceWithTax(variant))} with tax.`);
  return { items: [toCartAdd(product, variant, Math.min(line.count, variant.quantity))], changes };
}

/** Adds an order's available items to the cart, at today's prices. A line already there is raised to the order's count. */
export function useOrderAgain(order: Order): UseMutationResult<Reorder, Error, void> {
  return useMutation({
    async mutationFn(): Promise<Reorder> {
      const ids = [...new Set(order.products.map((line) => line._id))].join();
      const { data } = await callApi(listProducts, { query: { ids } });
      const lines = order.products.map((line) => reorderLine(line, data));
      return { items: lines.flatMap(({ items }) => items), changes: lines.flatMap(({ changes }) => changes) };
    },
    meta: { failureNotice: 'Unable to order this again' },
    onSuccess({ items }) {
      for (const item of items) bus.send('cart:add', { ...item, atLeast: true });
    },
  });
}

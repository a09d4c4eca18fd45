import type { Product } from '@haat/shared-contracts/catalog/product';
import type { Order } from '@haat/shared-contracts/orders/order';
import { openInvoicingShop } from './invoicing';

export type ReturningShop = Awaited<ReturnType<typeof openReturningShop>>;

export function sized(product: Product, size: string, count = 1) {
  const variant = product.variants.find(({ options }) => options.Size === size)?._id as string;
  return { product: product._id, variant, count };
}

/** An invoicing shop with a return window of seven days. */
export async function openReturningShop() {
  const t = await openInvoicingShop();
  await t.send('PUT', '/api/settings/returns', { days: 7 });

  const place = (products: object[], fields = {}): Promise<Order> =>
    t.send('POST', '/api/orders/place', { products, ...fields }, t.buyer);
  return {
    ...t,
    place,
    /** Five of each size. The price is that of S, M and L. XS costs ₹900, and XL ₹1,100. */
    kurta(price = 1000): Promise<Product> {
      const prices = { XS: 900, S: price, M: price, L: price, XL: 1100 };
      const variants = Object.entries(prices).map(([Size, each]) => ({
        options: { Size },
        price: each,
        quantity: 5,
      }));
      return t.goods({ title: 'Kurta', variants, price: undefined, quantity: undefined });
    },
    async delivered(products: object[], fields = {}): Promise<Order> {
      const order = await place(products, fields);
      await t.move(order, 'Delivered');
      return order;
    },
    ask: (order: Order, lines: object[], fields = {}, as = t.buyer) =>
      t.call(as, 'POST', `/api/orders/${order._id}/return-requests`, {
        lines,
        reason: 'Too small',
        ...fields,
      }),
    answer: (request: { _id: string }, step: string, body: object = { answer: 'Noted.', restock: true }) =>
      t.call(t.owner, 'POST', `/api/return-requests/${request._id}/${step}`, body),
    refunds: (order: Order) => t.send('GET', `/api/refunds?order=${order._id}`),
    async stock(product: Product): Promise<Record<string, number>> {
      const { variants }: Product = await t.send('GET', `/api/products/${product._id}`);
      return Object.fromEntries(variants.map(({ options, quantity }) => [options.Size, quantity]));
    },
  };
}

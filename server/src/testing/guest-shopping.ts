import { line } from './shopping';
import { ADDRESS, type TestShop } from './test-shop';

let nextMobile = 9_200_000_000;

export function newMobile(): string {
  return String(nextMobile++);
}

export function setCheckout(t: TestShop, checkout: object) {
  return t.call(t.owner, 'PUT', '/api/settings/checkout', checkout);
}

/** Orders a new product, unless `products` is given. */
export async function orderAsGuest(
  t: TestShop,
  { mobile = newMobile(), name = ADDRESS.name, key = '', ...body }: Record<string, unknown> = {},
) {
  const products = body.products ?? [line(await t.makeProduct())];
  const order = { products, address: { ...ADDRESS, name, mobile }, ...body };
  return t.call(null, 'POST', '/api/guest-orders', order, key ? { 'idempotency-key': key } : {});
}

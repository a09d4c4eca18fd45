import type { Product } from '@haat/shared-contracts/catalog/product';
import sharp from 'sharp';
import { ADDRESS, type Person, type TestShop } from './test-shop';

export const UNKNOWN_ID = 'f'.repeat(24);

export function line(product: Product, count = 1) {
  return { product: product._id, count, price: product.price };
}

export function placeOrder(t: TestShop, buyer: Person, products: unknown[], key?: string) {
  return t.call(buyer, 'POST', '/api/orders/place', { products }, key ? { 'idempotency-key': key } : {});
}

export function setStatus(t: TestShop, order: { _id: string }, orderStatus: string) {
  return t.call(t.owner, 'POST', `/api/orders/${order._id}`, { orderStatus });
}

export async function deliver(t: TestShop, buyer: Person, product: Product) {
  await t.call(buyer, 'POST', '/api/addresses/new', ADDRESS);
  await setStatus(t, (await placeOrder(t, buyer, [line(product)])).data, 'Delivered');
}

export function editProduct(t: TestShop, product: { _id: string }, change: object) {
  return t.call(t.owner, 'PUT', `/api/products/${product._id}`, change);
}

export function logIn(t: TestShop, email: string, password: string) {
  return t.call(null, 'POST', '/api/users/login', { email, password });
}

export function plainPicture(background = 'red', width = 8, height = 8) {
  return sharp({ create: { width, height, channels: 3, background } });
}

export function multipart(content: Buffer, field = 'file') {
  const head = `--edge\r\nContent-Disposition: form-data; name="${field}"; filename="picture.png"\r\n\r\n`;
  return {
    type: 'multipart/form-data; boundary=edge',
    payload: Buffer.concat([Buffer.from(head), content, Buffer.from('\r\n--edge--\r\n')]),
  };
}

export async function upload(t: TestShop, as: Person, content: Buffer, field?: string) {
  const { type, payload } = multipart(content, field);
  const headers = { 'x-auth-token': as.token, 'content-type': type };
  const reply = await t.app.inject({ method: 'POST', url: '/api/media', headers, payload });
  return { status: reply.statusCode, ...reply.json() };
}

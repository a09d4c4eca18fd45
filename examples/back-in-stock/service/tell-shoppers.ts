import type { Product } from '@haat/shared-contracts/catalog/product';
import { productPath } from '@haat/shared-contracts/paths';
import { createTransport } from 'nodemailer';
import { changeRequests, isSame, readRequests } from './requests';
import { setting } from './settings';

const SHOP = setting('HAAT_URL');
const mailer = createTransport(setting('SMTP_URL'), { from: setting('MAIL_FROM') });

/** Undefined for a product that the shop does not sell. */
export async function getProduct(id: string): Promise<Product | undefined> {
  const reply = await fetch(new URL(`/api/products/${encodeURIComponent(id)}`, SHOP));
  if (reply.status >= 500) throw new Error(`The shop answered ${reply.status}`);
  return reply.ok ? ((await reply.json()) as { data: Product }).data : undefined;
}

/** A message says only that stock has changed, and may come twice, so this asks the shop how things stand. */
export async function tellShoppers(productIds: string[]): Promise<void> {
  for (const request of readRequests().filter(({ productId }) => productIds.includes(productId))) {
    const product = await getProduct(request.productId);
    if (!product?.variants.some(({ _id, quantity }) => quantity > 0 && (request.variantId ?? _id) === _id))
      continue;
    const link = new URL(productPath(product.categoryObj.name, product._id), SHOP).href;
    await mailer.sendMail({
      to: request.email,
      subject: `${product.title} is back in stock`,
      text: `You asked us to tell you. Here it is: ${link}`,
    });
    changeRequests((requests) => requests.filter((other) => !isSame(other, request)));
  }
}

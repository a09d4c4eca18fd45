/** The RSS feed that Google Merchant Center and Meta's catalogues both read, with an item for each variant. */

import { Readable } from 'node:stream';
import { PLACEHOLDER_PICTURE } from '@haat/shared-contracts/catalog/manage-products';
import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { standardOptions } from '@haat/shared-contracts/catalog/standard-options';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { previewPicture } from '@haat/shared-contracts/media/preview-picture';
import { priceWithTax, type Taxed } from '@haat/shared-contracts/money';
import { variantPath } from '@haat/shared-contracts/paths';
import { readPublicSettings } from '../../core/settings/public-settings';
import { newestFirst } from '../../platform/database/newest-first';
import type { Db } from '../../platform/database/tables';
import { escapeHtml } from '../../platform/http/html';
import { pagesOf } from '../../platform/http/pages-of';
import { publicOrigin } from '../../platform/http/public-origin';
import { route } from '../../platform/routing/route';
import { isOnSale, productsOf } from '../products/products';
import { todaysSales } from '../sale-prices/running-sales';

/** Google's limits, in characters. */
const LONGEST = { title: 150, description: 5_000 };

/** XML cannot hold most control characters, even escaped. */
function element(name: string, text: string): string {
  return `<${name}>${escapeHtml(text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' '))}</${name}>`;
}

function shortened(text: string, length: number): string {
  return Array.from(text).slice(0, length).join('');
}

function inRupees(variant: Taxed & { price: number }): string {
  return `${priceWithTax(variant).toFixed(2)} INR`;
}

/** With the dates, Google and Meta end a sale on time even if they do not read the feed again. */
function pricesOf({ sale }: Product, variant: Variant): Record<string, string> {
  if (!sale || !variant.sale) return { price: inRupees(variant) };
  return {
    price: inRupees({ ...variant, price: variant.sale.regularPrice, taxRate: variant.sale.regularTaxRate }),
    sale_price: inRupees(variant),
    sale_price_effective_date: `${sale.startsOn}T00:00+0530/${sale.endsOn}T23:59+0530`,
  };
}

function itemOf(product: Product, variant: Variant, origin: string): string {
  const picture = previewPicture(variant.imageUrl ?? product.imageUrl);
  const fields = {
    id: variant._id,
    ...(product.variants.length > 1 && { item_group_id: product._id }),
    title: shortened(lineName(product.title, variant.options), LONGEST.title),
    description: shortened(product.description, LONGEST.description),
    link: origin + variantPath(product.handle, variant._id),
    image_link: picture.startsWith('/') ? origin + picture : picture,
    availability: variant.quantity > 0 ? 'in stock' : 'out of stock',
    ...pricesOf(product, variant),
    brand: product.brand,
    condition: 'new',
    product_type: `${product.categoryObj.name} > ${product.subCategoryObj.name}`,
    ...(variant.weight && { shipping_weight: `${variant.weight} g` }),
    ...standardOptions(variant),
  };
  return `<item>${Object.entries(fields)
    .map(([name, text]) => element(`g:${name}`, text))
    .join('')}</item>\n`;
}

async function* feedOf(db: Db, origin: string): AsyncGenerator<string> {
  const { name } = await readPublicSettings(db);
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>';
  yield `${element('title', name)}${element('link', origin)}${element('description', `The products of ${name}`)}\n`;
  const all = pagesOf<{ id: string; seq: number }, Product>({
    rows: newestFirst(db.selectFrom('products').select(['id', 'seq'])),
    present: async (rows) => productsOf(db, rows, await todaysSales(db)),
  });
  for await (const products of all) {
    // Both refuse an item whose picture is a placeholder.
    for (const product of products.filter((each) => isOnSale(each) && each.imageUrl !== PLACEHOLDER_PICTURE))
      yield product.variants.map((variant) => itemOf(product, variant, origin)).join('');
  }
  yield '</channel></rss>\n';
}

export const productFeedRoute = route(
  {
    method: 'GET',
    path: '/feed.xml',
    access: 'public',
    rateLimit: { what: 'downloads of the feed', minutes: 15, counts: 'both', perNetwork: 20 },
    summary: 'The products on sale, for Google Merchant Center and Meta',
  },
  ({ runtime: { db, settings }, request, reply }) => {
    reply.type('application/xml; charset=utf-8');
    return Promise.resolve(
      Readable.from(feedOf(db, publicOrigin(request.server, settings)), { objectMode: false }),
    );
  },
);

/** A product as schema.org describes it. One with several variants is a ProductGroup, as Google asks. */

import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { standardOptions } from '@haat/shared-contracts/catalog/standard-options';
import { lineName, variantName } from '@haat/shared-contracts/catalog/variants';
import { priceWithTax } from '@haat/shared-contracts/money';
import { handlePath, variantPath } from '@haat/shared-contracts/paths';

/** Its price is what the buyer pays. */
function offerOf({ sale }: Product, variant: Variant, url: string): object {
  return {
    '@type': 'Offer',
    url,
    name: variantName(variant.options) || undefined,
    sku: variant.sku ?? undefined,
    price: priceWithTax(variant).toFixed(2),
    priceCurrency: 'INR',
    priceValidUntil: sale?.endsOn,
    availability: `https://schema.org/${variant.quantity > 0 ? 'InStock' : 'OutOfStock'}`,
  };
}

export function jsonLdOf(product: Product, origin: string): object {
  const { _id, handle, title, variants, rating, categoryObj: category } = product;
  const url = origin + handlePath(handle);
  const absolute = (image: string): string => (image.startsWith('/') ? origin + image : image);
  const common = {
    '@context': 'https://schema.org',
    name: title,
    description: product.description,
    image: product.images.map(absolute),
    brand: { '@type': 'Brand', name: product.brand },
    category: `${category.name} > ${product.subCategoryObj.name}`,
    countryOfOrigin: product.details.origin || undefined,
    ...(rating.count > 0 && {
      aggregateRating: { '@type': 'AggregateRating', ratingValue: rating.average, ratingCount: rating.count },
    }),
  };
  if (variants.length === 1)
    return {
      ...common,
      '@type': 'Product',
      offers: variants.map((variant) => offerOf(product, variant, url)),
    };
  const variedBy = new Set(variants.flatMap((variant) => Object.keys(standardOptions(variant))));
  return {
    ...common,
    '@type': 'ProductGroup',
    url,
    productGroupID: _id,
    variesBy: [...variedBy].map((name) => `https://schema.org/${name}`),
    hasVariant: variants.map((variant) => ({
      '@type': 'Product',
      name: lineName(title, variant.options),
      sku: variant.sku ?? variant._id,
      image: absolute(variant.imageUrl ?? product.imageUrl),
      ...standardOptions(variant),
      offers: offerOf(product, variant, origin + variantPath(handle, variant._id)),
    })),
  };
}

import { useParams } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { variantName } from '@haat/shared-contracts/catalog/variants';
import { priceWithTax } from '@haat/shared-contracts/money';
import type { PageMeta } from '@haat/shared-contracts/page/first-paint';
import { productPath } from '@haat/shared-contracts/paths';
import { usePageMeta } from '@haat/shared-ui/layout/page-meta';
import type { ReactNode } from 'react';
import { useProduct } from '../product/get-product';
import ProductPage from '../product/product-page';
import { previewPicture } from './preview-picture';

const SUMMARY_LENGTH = 160;

function summaryOf({ description }: Product): string {
  const letters = Array.from(description.replace(/\s+/g, ' '));
  return letters.length > SUMMARY_LENGTH
    ? `${letters.slice(0, SUMMARY_LENGTH - 1).join('')}…`
    : letters.join('');
}

/** A schema.org Product. An offer's price is what the buyer pays. */
function jsonLdOf(product: Product, url: string, origin: string): object {
  return {
    '@context': 'https://schema.org',
    '@type': 'Product',
    name: product.title,
    description: product.description,
    image: product.images.map((image) => (image.startsWith('/') ? origin + image : image)),
    brand: { '@type': 'Brand', name: product.brand },
    category: `${product.categoryObj.name} > ${product.subCategoryObj.name}`,
    countryOfOrigin: product.details.origin || undefined,
    offers: product.variants.map((variant) => ({
      '@type': 'Offer',
      url,
      name: variantName(variant.options) || undefined,
      sku: variant.sku ?? undefined,
      price: priceWithTax(variant).toFixed(2),
      priceCurrency: 'INR',
      availability: `https://schema.org/${variant.quantity > 0 ? 'InStock' : 'OutOfStock'}`,
    })),
  };
}

function metaOf(product: Product, origin: string): PageMeta {
  const canonical = origin + productPath(product.categoryObj.name, product._id);
  return {
    title: product.title,
    description: summaryOf(product),
    canonical,
    image: previewPicture(product.imageUrl),
    type: 'product',
    jsonLd: jsonLdOf(product, canonical, origin),
  };
}

export default function RenderedProduct({ origin }: { origin: string }): ReactNode {
  const { data: product } = useProduct((useParams().productId ?? '').toLowerCase());
  usePageMeta(product ? metaOf(product, origin) : {});
  return <ProductPage />;
}

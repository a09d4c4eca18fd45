import type { Product } from '@haat/shared-contracts/catalog/product';
import { previewPicture } from '@haat/shared-contracts/media/preview-picture';
import type { PageMeta } from '@haat/shared-contracts/page/first-paint';
import { handlePath } from '@haat/shared-contracts/paths';
import { usePageMeta } from '@haat/shared-ui/layout/page-meta';
import type { ReactNode } from 'react';
import { useProduct } from '../product/get-product';
import ProductPage from '../product/product-page';
import { jsonLdOf } from './json-ld';

const SUMMARY_LENGTH = 160;

function summaryOf({ description }: Product): string {
  const letters = Array.from(description.replace(/\s+/g, ' '));
  return letters.length > SUMMARY_LENGTH
    ? `${letters.slice(0, SUMMARY_LENGTH - 1).join('')}…`
    : letters.join('');
}

function metaOf(product: Product, origin: string): PageMeta {
  const canonical = origin + handlePath(product.handle);
  return {
    title: product.title,
    description: summaryOf(product),
    canonical,
    image: previewPicture(product.imageUrl),
    type: 'product',
    jsonLd: jsonLdOf(product, origin),
  };
}

export default function RenderedProduct({ origin }: { origin: string }): ReactNode {
  const { data: product } = useProduct();
  usePageMeta(product ? metaOf(product, origin) : {});
  return <ProductPage />;
}

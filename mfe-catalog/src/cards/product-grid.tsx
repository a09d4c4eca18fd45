import type { Product } from '@haat/shared-contracts/entities';
import type { ReactNode } from 'react';
import type { Wishlist } from '../wishlist/use-wishlist';
import styles from './cards.module.css';
import { PAGE_SIZE } from './page-size';
import { ProductCard } from './product-card';

/** The widest grid's first row, or a phone's first screen. */
const EAGER_PICTURES = 5;

interface ProductGridProps {
  products: Product[];
  isSaved: (productId: string) => boolean;
  /** Must keep its identity between renders, or every card is redrawn. */
  onWish: Wishlist['setSaved'];
  /** These products are about to be replaced, so only the first few are worth drawing again. */
  outdated?: boolean;
}

export function ProductGrid({ products, isSaved, onWish, outdated = false }: ProductGridProps): ReactNode {
  const shown = outdated ? products.slice(0, PAGE_SIZE) : products;
  return (
    <ul
      className={`${styles.grid} ${outdated ? styles.outdated : ''}`}
      aria-label="Products"
      aria-busy={outdated}
    >
      {shown.map((product, index) => (
        <ProductCard
          key={product._id}
          product={product}
          saved={isSaved(product._id)}
          onWish={onWish}
          eager={index < EAGER_PICTURES}
        />
      ))}
    </ul>
  );
}

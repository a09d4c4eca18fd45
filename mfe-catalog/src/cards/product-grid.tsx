import type { Product } from '@haat/shared-contracts/catalog/product';
import { useMemo, type ReactNode } from 'react';
import type { VariantFilters } from '../variants/matching-variants';
import type { Wishlist } from '../wishlist/use-wishlist';
import styles from './cards.module.css';
import { PAGE_SIZE } from './page-size';
import { ProductCard } from './product-card';
import { useProductLinks } from './use-product-links';
import { useQuickAdd } from './use-quick-add';

/** The widest grid's first row, or a phone's first screen. */
const EAGER_PICTURES = 5;

/** Cards are grouped in blocks, which the browser skips while they are off screen. This many fill whole rows at every width. */
const BLOCK_SIZE = 60;

interface ProductGridProps {
  products: Product[];
  /** Must keep its identity between renders, like `onWish`. */
  filters?: VariantFilters;
  savedIds: Wishlist['savedIds'] | 'all';
  /** Must keep its identity between renders, or every card is redrawn. */
  onWish: (product: Product, saved: boolean) => void;
  /** These products are about to be replaced, so only the first few are worth drawing again. */
  outdated?: boolean;
  /** A list item to show in place of a product's card, if any. */
  replaceCard?: (product: Product) => ReactNode;
}

export function ProductGrid(props: ProductGridProps): ReactNode {
  const { products, filters, savedIds, onWish, outdated = false, replaceCard } = props;
  const linkTo = useProductLinks();
  const { add, picker } = useQuickAdd();
  const blocks = useMemo(() => {
    const cards = (outdated ? products.slice(0, PAGE_SIZE) : products).map(
      (product, index) =>
        replaceCard?.(product) ?? (
          <ProductCard
            key={product._id}
            product={product}
            filters={filters}
            saved={savedIds === 'all' || (savedIds?.has(product._id) ?? false)}
            linkTo={linkTo}
            onWish={onWish}
            onAdd={add}
            eager={index < EAGER_PICTURES}
          />
        ),
    );
    return Array.from({ length: Math.ceil(cards.length / BLOCK_SIZE) }, (_, block) => (
      <ul key={block} className={styles.grid} aria-label="Products" aria-busy={outdated}>
        {cards.slice(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE)}
      </ul>
    ));
  }, [products, filters, outdated, savedIds, linkTo, onWish, add, replaceCard]);
  return (
    <>
      <div className={`${styles.blocks} ${outdated ? styles.outdated : ''}`}>{blocks}</div>
      {picker}
    </>
  );
}

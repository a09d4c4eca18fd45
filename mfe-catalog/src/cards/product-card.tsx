import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { memo, useId, type ReactNode } from 'react';
import { AddToCartButton } from '../product/add-to-cart-button';
import { matchingVariants, type VariantFilters } from '../variants/matching-variants';
import { WishButton } from '../wishlist/wish-button';
import { CardFace } from './card-face';
import styles from './cards.module.css';
import type { LinkTo } from './use-product-links';

/** A column's width, at each step of the grid in cards.module.css. */
const SIZES =
  '(min-width: 1440px) 260px, (min-width: 1200px) calc(20vw - 29px), (min-width: 768px) calc(25vw - 31px), (min-width: 576px) calc(33.4vw - 19px), calc(50vw - 22px)';

interface ProductCardProps {
  product: Product;
  filters: VariantFilters | undefined;
  saved: boolean;
  linkTo: LinkTo;
  onWish: (product: Product, saved: boolean) => void;
  onAdd: (product: Product, matching: Variant[]) => void;
  /** Its picture is on the first screen. */
  eager: boolean;
}

/** Memoised and without subscriptions, so a wishlist change or a new page re-renders only the cards that changed. */
export const ProductCard = memo(function ProductCard(props: ProductCardProps): ReactNode {
  const { product, filters, saved, linkTo, onWish, onAdd, eager } = props;
  const titleId = useId();
  const variants = matchingVariants(product, filters);
  const soldOut = product.quantity === 0;
  return (
    <li className={styles.card} data-sold-out={soldOut}>
      <CardFace
        product={product}
        variants={variants}
        linkTo={linkTo}
        sizes={SIZES}
        heading="h2"
        titleId={titleId}
        eager={eager}
      />
      <WishButton
        productId={product._id}
        saved={saved}
        className={styles.wish}
        describedBy={titleId}
        onClick={() => onWish(product, !saved)}
      />
      <AddToCartButton
        productId={product._id}
        availability={soldOut ? 'sold out' : 'in stock'}
        variant="outline-primary"
        describedBy={titleId}
        opensPicker={product.variants.length > 1}
        onClick={() => onAdd(product, variants)}
      />
    </li>
  );
});

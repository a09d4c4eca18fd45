import { Link } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/entities';
import { productPath } from '@haat/shared-contracts/paths';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { Price } from '@haat/shared-ui/price';
import { memo, useId, type ReactNode } from 'react';
import { AddToCartButton } from '../product/add-to-cart-button';
import { WishButton } from '../wishlist/wish-button';
import type { Wishlist } from '../wishlist/use-wishlist';
import styles from './cards.module.css';

interface ProductCardProps {
  product: Product;
  saved: boolean;
  onWish: Wishlist['setSaved'];
  /** Its picture is on the first screen. */
  eager: boolean;
}

/** Memoised: a heart or a new page redraws only the cards that changed. */
export const ProductCard = memo(function ProductCard(props: ProductCardProps): ReactNode {
  const { product, saved, onWish, eager } = props;
  const titleId = useId();
  const soldOut = product.quantity === 0;
  return (
    <li className={styles.card} data-sold-out={soldOut}>
      <Link to={productPath(product.categoryObj.name, product._id)} className={styles.link}>
        <Picture src={product.imageUrl} alt="" eager={eager} className={styles.picture} />
        <span className={styles.brand}>{product.brand.toUpperCase()}</span>
        <h2 id={titleId} className={styles.title}>
          {product.title}
        </h2>
      </Link>
      <Price rupees={product.price} className={styles.price} />
      <WishButton
        saved={saved}
        className={styles.wish}
        describedBy={titleId}
        onClick={() => onWish(product._id, !saved)}
      />
      <AddToCartButton product={product} variant="outline-primary" describedBy={titleId} />
    </li>
  );
});

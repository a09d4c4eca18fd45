import type { Product } from '@haat/shared-contracts/entities';
import { LOW_STOCK } from '@haat/shared-contracts/variants';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { Price } from '@haat/shared-ui/price';
import type { ReactNode } from 'react';
import { Mrp } from '../variants/mrp';
import { offerOf } from '../variants/offer';
import styles from './cards.module.css';
import type { LinkTo } from './use-product-links';

interface CardFaceProps {
  product: Product;
  linkTo: LinkTo;
  /** How wide the picture is shown. */
  sizes: string;
  heading: 'h2' | 'h3';
  titleId?: string;
  eager?: boolean;
}

/** A product's picture, name and price. */
export function CardFace({
  product,
  linkTo,
  sizes,
  heading: Heading,
  titleId,
  eager,
}: CardFaceProps): ReactNode {
  const { quantity } = product;
  const { variant, from } = offerOf(product.variants);
  // An MRP includes tax, so a price beside one must say when it does not.
  const beforeTax = variant.mrp !== null && !variant.taxIncluded && variant.taxRate > 0;
  return (
    <>
      <a {...linkTo(product)} className={styles.link}>
        <Picture src={product.imageUrl} alt="" sizes={sizes} eager={eager} className={styles.picture} />
        <span className={styles.brand}>{product.brand.toUpperCase()}</span>
        <Heading id={titleId} className={styles.title}>
          {product.title}
        </Heading>
      </a>
      <p className={styles.price}>
        {from && <small>From </small>}
        <Price rupees={variant.price} />
        {beforeTax && <small> + tax</small>}
      </p>
      {variant.mrp !== null && (
        <p className={styles.mrp}>
          <Mrp variant={variant} />
        </p>
      )}
      {quantity > 0 && quantity <= LOW_STOCK && <p className={styles.few}>Only {quantity} left</p>}
    </>
  );
}

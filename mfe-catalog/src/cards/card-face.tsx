import { displayedPriceOf } from '@haat/shared-contracts/catalog/displayed-price';
import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { LOW_STOCK, variantName } from '@haat/shared-contracts/catalog/variants';
import { OfferPrice } from '@haat/shared-ui/offer-price';
import { Picture } from '@haat/shared-ui/pictures/picture';
import type { ReactNode } from 'react';
import { Mrp } from '../variants/mrp';
import { RegularPrice } from '../variants/sale-note';
import styles from './cards.module.css';
import type { LinkTo } from './use-product-links';

interface CardFaceProps {
  product: Product;
  /** The variants that match the listing's filters. The price and the stock shown are theirs. */
  variants?: Variant[];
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
  variants = product.variants,
  linkTo,
  sizes,
  heading: Heading,
  titleId,
  eager,
}: CardFaceProps): ReactNode {
  const quantity = variants.reduce((sum, each) => sum + each.quantity, 0);
  const price = displayedPriceOf(variants);
  const { variant } = price;
  const { rating } = product;
  return (
    <>
      <a {...linkTo(product)} className={styles.link}>
        <Picture src={product.imageUrl} alt="" sizes={sizes} eager={eager} className={styles.picture} />
        {product.sale && <span className={styles.sale}>{product.sale.title}</span>}
        {rating.count > 0 && (
          <span role="img" aria-label={`${rating.average} out of 5 stars`} className={styles.rating}>
            {rating.average.toFixed(1)} <small>({rating.count})</small>
          </span>
        )}
        <span className={styles.brand}>{product.brand.toUpperCase()}</span>
        <Heading id={titleId} className={styles.title}>
          {product.title}
        </Heading>
      </a>
      <p className={styles.price}>
        <OfferPrice offer={price} />
      </p>
      {(variant.mrp !== null || variant.sale) && (
        <p className={styles.mrp}>
          {variant.mrp ? <Mrp variant={variant} /> : <RegularPrice variant={variant} />}
        </p>
      )}
      {quantity > 0 && quantity <= LOW_STOCK && <p className={styles.few}>Only {quantity} left</p>}
      {quantity === 0 && product.quantity > 0 && (
        <p className={styles.few}>{variantName(variant.options)} is sold out</p>
      )}
    </>
  );
}

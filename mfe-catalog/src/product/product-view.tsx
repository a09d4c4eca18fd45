import { Link } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/entities';
import { TAX_PERCENT } from '@haat/shared-contracts/money';
import { listingPath } from '@haat/shared-contracts/paths';
import { Facts } from '@haat/shared-ui/layout/facts';
import { PageFrame } from '@haat/shared-ui/layout/page';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { Price } from '@haat/shared-ui/price';
import { ArrowLeft, Banknote, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWishlist } from '../wishlist/use-wishlist';
import { WishButton } from '../wishlist/wish-button';
import { AddToCartButton } from './add-to-cart-button';
import styles from './product-view.module.css';
import { ZoomPicture } from './zoom-picture';

const LOW_STOCK = 5;

function Stock({ quantity }: { quantity: number }): ReactNode {
  if (quantity > LOW_STOCK) return <p className={styles.inStock}>In stock</p>;
  return <p className={styles.shortStock}>{quantity === 0 ? 'Out of stock' : `Only ${quantity} left`}</p>;
}

export function ProductView({ product }: { product: Product }): ReactNode {
  const { title, brand, price, categoryObj: category } = product;
  const { savedIds, setSaved } = useWishlist();
  const saved = savedIds?.has(product._id) ?? false;
  usePageTitle(title);
  return (
    <PageFrame width="medium">
      <Link to={listingPath(category.name)} className={styles.back}>
        <ArrowLeft size={20} />
        Back to {category.name}
      </Link>
      <div className={styles.layout}>
        <ZoomPicture src={product.imageUrl} alt={title} />
        <div className={styles.summary}>
          <p className={styles.brand}>{brand.toUpperCase()}</p>
          <h1>{title}</h1>
          <p className={styles.price}>
            <Price rupees={price} /> <small>{TAX_PERCENT}% tax is added at checkout</small>
          </p>
          <Stock quantity={product.quantity} />
          <div className={styles.actions}>
            <AddToCartButton product={product} variant="primary" />
            <WishButton saved={saved} tone="outlined" onClick={() => setSaved(product._id, !saved)} />
          </div>
          <ul className={styles.promises}>
            <li>
              <Banknote size={22} />
              <span>
                <b>Cash on delivery</b> Pay when it arrives
              </span>
            </li>
            <li>
              <Truck size={22} />
              <span>
                <b>Free delivery</b> On every order
              </span>
            </li>
          </ul>
          <h2>Product Details</h2>
          <Facts
            facts={{
              Name: title,
              Brand: brand,
              Category: category.name,
              'Sub Category': product.subCategoryObj.name,
              Price: <Price rupees={price} />,
              Description: <span className={styles.description}>{product.description}</span>,
            }}
          />
        </div>
      </div>
    </PageFrame>
  );
}

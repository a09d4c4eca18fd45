import type { Product } from '@haat/shared-contracts/entities';
import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { bus } from '../bus';

/** The words are news to the shopper, so they are not faded like another disabled button's. */
const LEGIBLE = { opacity: 1, color: 'var(--haat-gray-600)' };

interface AddToCartButtonProps {
  product: Product;
  variant: 'primary' | 'outline-primary';
  /** The id of the product's title, where a page has many such buttons. */
  describedBy?: string;
}

/** The cart owns the outcome, and tells the shopper of it. */
export function AddToCartButton({ product, variant, describedBy }: AddToCartButtonProps): ReactNode {
  const [first] = product.variants;
  if (!first || product.quantity === 0) {
    return (
      <button type="button" className="btn btn-light" style={LEGIBLE} aria-describedby={describedBy} disabled>
        Sold Out
      </button>
    );
  }
  const add = (): void =>
    bus.send('cart:add', {
      productId: product._id,
      variantId: first._id,
      count: 1,
      price: first.price,
      stock: first.quantity,
      title: product.title,
      brand: product.brand,
      imageUrl: product.imageUrl,
      categoryName: product.categoryObj.name,
    });
  return (
    <button type="button" className={`btn btn-${variant}`} aria-describedby={describedBy} onClick={add}>
      <ShoppingCart size={18} />
      Add To Cart
    </button>
  );
}

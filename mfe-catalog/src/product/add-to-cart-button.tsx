import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Availability } from '../variants/use-variant-choice';
import styles from './add-to-cart-button.module.css';

interface AddToCartButtonProps {
  productId: string;
  availability: Availability;
  variant: 'primary' | 'outline-primary';
  /** The id of the product's title, where a page has many such buttons. */
  describedBy?: string;
  opensPicker?: boolean;
  /** An option has yet to be picked, so a press only asks for it. */
  needsChoice?: boolean;
  onClick: () => void;
}

export function AddToCartButton(props: AddToCartButtonProps): ReactNode {
  const { productId, availability, variant, describedBy, opensPicker, needsChoice, onClick } = props;
  if (availability !== 'in stock') {
    return (
      <button
        type="button"
        className={`btn btn-light ${styles.unavailable}`}
        aria-describedby={describedBy}
        disabled
      >
        {availability === 'sold out' ? 'Sold Out' : 'Not Available'}
      </button>
    );
  }
  return (
    <button
      type="button"
      className={`btn btn-${variant}`}
      aria-describedby={describedBy}
      aria-haspopup={opensPicker ? 'dialog' : undefined}
      data-replay={`add:${productId}`}
      data-adds={opensPicker || needsChoice ? undefined : ''}
      onClick={onClick}
    >
      <ShoppingCart size={18} />
      Add To Cart
    </button>
  );
}

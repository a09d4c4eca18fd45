import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './wish-button.module.css';

interface WishButtonProps {
  productId: string;
  saved: boolean;
  onClick: () => void;
  tone?: 'outlined';
  className?: string;
  /** The id of the product's title, where a page has many such buttons. */
  describedBy?: string;
}

export function WishButton({
  productId,
  saved,
  onClick,
  tone,
  className = '',
  describedBy,
}: WishButtonProps): ReactNode {
  return (
    <IconButton
      icon={Heart}
      label={saved ? 'Remove From Wishlist' : 'Add To Wishlist'}
      tone={tone}
      className={`${saved ? styles.saved : ''} ${className}`}
      aria-describedby={describedBy}
      data-replay={`wish:${productId}`}
      // The second press of a double tap would undo the first.
      onClick={({ detail }) => detail < 2 && onClick()}
    />
  );
}

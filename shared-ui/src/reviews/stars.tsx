import type { ReactNode } from 'react';
import styles from './reviews.module.css';

/** Five stars, filled as far as the rating goes. */
export function Stars({ rating }: { rating: number }): ReactNode {
  return (
    <span
      role="img"
      aria-label={`${rating} out of 5 stars`}
      className={styles.stars}
      data-halves={Math.round(rating * 2)}
    />
  );
}

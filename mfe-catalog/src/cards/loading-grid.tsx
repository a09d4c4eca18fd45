import type { ReactNode } from 'react';
import styles from './cards.module.css';

const SKELETONS = 15;

/** Blank cards of the real ones' size, under an overlay that shows only once a load has taken 200 ms. */
export function LoadingGrid(): ReactNode {
  return (
    <>
      <div className={styles.blocks}>
        <ul className={styles.grid} aria-label="Loading products" aria-busy>
          {Array.from({ length: SKELETONS }, (_, index) => (
            <li key={index} className={styles.skeleton} aria-hidden />
          ))}
        </ul>
      </div>
      <div role="status" className={styles.overlay}>
        <p>
          <span className="spinner-border spinner-border-sm" aria-hidden />
          Loading...
        </p>
      </div>
    </>
  );
}

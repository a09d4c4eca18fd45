import type { ReactNode } from 'react';
import styles from './brand.module.css';

/** A market stall under its awning, and the brand word. It takes the size of the text around it. */
export function Brand(): ReactNode {
  return (
    <span className={styles.brand}>
      <svg viewBox="0 0 32 32" aria-hidden>
        <rect width="32" height="32" rx="8" />
        <path d="M8.5 7h15l3 7a3.5 3.5 0 0 1-7 0 3.5 3.5 0 0 1-7 0 3.5 3.5 0 0 1-7 0zM8 19.3h2.5V23h11v-3.7H24v6.2H8z" />
      </svg>
      Haat
    </span>
  );
}

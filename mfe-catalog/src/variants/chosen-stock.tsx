import { LOW_STOCK } from '@haat/shared-contracts/catalog/variants';
import type { ReactNode } from 'react';
import type { VariantChoice } from './use-variant-choice';
import styles from './variants.module.css';

function describe({ availability }: VariantChoice, quantity: number): string {
  if (availability === 'not made') return 'Not available in this combination';
  if (quantity === 0) return 'Out of stock';
  return quantity > LOW_STOCK ? 'In stock' : `Only ${quantity} left`;
}

export function ChosenStock({ choice }: { choice: VariantChoice }): ReactNode {
  const quantity = choice.matching.reduce((sum, variant) => sum + variant.quantity, 0);
  return (
    <p aria-live="polite" className={styles.stock} data-short={quantity <= LOW_STOCK}>
      {describe(choice, quantity)}
    </p>
  );
}

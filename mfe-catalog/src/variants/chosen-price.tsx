import { displayedPriceOf, type DisplayedPrice } from '@haat/shared-contracts/catalog/displayed-price';
import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { formatRupees, priceWithTax } from '@haat/shared-contracts/money';
import { Price } from '@haat/shared-ui/price';
import type { ReactNode } from 'react';
import { Mrp } from './mrp';
import { RegularPrice, SaleNote } from './sale-note';
import type { VariantChoice } from './use-variant-choice';
import styles from './variants.module.css';

/** A combination that does not exist has no price, so the product's is shown. */
export function chosenPriceOf(product: Product, { matching }: VariantChoice): DisplayedPrice {
  return displayedPriceOf(matching.length > 0 ? matching : product.variants);
}

/** Shows the total with tax, because the percentage off compares that total with the MRP. */
function taxNote(variant: Variant): string {
  if (variant.taxIncluded || variant.taxRate === 0) return 'Inclusive of all taxes';
  return `${formatRupees(priceWithTax(variant))} in all: ${variant.taxRate}% tax is added at checkout`;
}

export function ChosenPrice({ product, choice }: { product: Product; choice: VariantChoice }): ReactNode {
  const { variant, from } = chosenPriceOf(product, choice);
  return (
    <div aria-live="polite" aria-atomic>
      <SaleNote product={product} />
      <p className={styles.price}>
        {from && <small>From </small>}
        <Price rupees={variant.price} />
      </p>
      {variant.sale && (
        <p className={styles.mrp}>
          <RegularPrice variant={variant} />
        </p>
      )}
      {product.variants.some(({ mrp }) => mrp) && (
        <p className={styles.mrp}>
          <Mrp variant={variant} />
        </p>
      )}
      <p className={styles.tax}>{taxNote(variant)}</p>
    </div>
  );
}

import { Link } from '@haat/shared-contracts/browser/router';
import type { Product } from '@haat/shared-contracts/catalog/product';
import type { ReactNode } from 'react';
import { CardFace } from './card-face';
import styles from './product-row.module.css';
import { useProductLinks } from './use-product-links';

/** As many as a phone shows. */
const EAGER_PICTURES = 3;

interface ProductRowProps {
  title: string;
  /** The list's name for a screen reader, if not the title. */
  label?: string;
  products: Product[];
  /** The path of the whole list. */
  more?: string;
  /** The row is on the first screen. */
  eager?: boolean;
}

/** Cards in one line, which scrolls sideways. */
export function ProductRow({
  title,
  label = title,
  products,
  more,
  eager = false,
}: ProductRowProps): ReactNode {
  const linkTo = useProductLinks();
  if (products.length === 0) return null;
  return (
    <section className={styles.row}>
      <div>
        {title && <h2>{title}</h2>}
        {more && (
          <Link to={more} aria-label={`See all ${label}`}>
            See all
          </Link>
        )}
      </div>
      <ul aria-label={label || undefined}>
        {products.map((product, index) => (
          <li key={product._id}>
            <CardFace
              product={product}
              linkTo={linkTo}
              sizes="(min-width: 768px) 200px, 160px"
              heading={title ? 'h3' : 'h2'}
              eager={eager && index < EAGER_PICTURES}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

import { useQuery } from '@haat/shared-contracts/browser/query';
import type { ReactNode } from 'react';
import { CardFace } from '../cards/card-face';
import { useProductLinks } from '../cards/use-product-links';
import { relatedQuery } from './get-related';
import styles from './product-view.module.css';

/** These are optional, so a failure shows nothing. */
export function RelatedProducts({ productId }: { productId: string }): ReactNode {
  const { data: products } = useQuery(relatedQuery(productId));
  const linkTo = useProductLinks();
  if (!products?.length) return null;
  return (
    <section className={styles.related}>
      <h2>You May Also Like</h2>
      <ul aria-label="Related products">
        {products.map((product) => (
          <li key={product._id}>
            <CardFace
              product={product}
              linkTo={linkTo}
              sizes="(min-width: 768px) 200px, 160px"
              heading="h3"
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

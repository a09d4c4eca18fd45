import { Link } from '@haat/shared-contracts/browser/router';
import { productPath } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import type { CheckedLine } from './line-problems';
import styles from './line-title.module.css';

/** A line's brand and title, and its flag if it cannot be ordered. */
export function LineTitle({ line }: { line: CheckedLine }): ReactNode {
  return (
    <div className={styles.block}>
      <span className={styles.brand}>{line.brand}</span>
      {line.available ? (
        <Link to={productPath(line.categoryName, line.productId)} className={styles.title}>
          {line.title}
        </Link>
      ) : (
        <span className={styles.title}>{line.title}</span>
      )}
      {line.variantName && <span className={styles.variant}>{line.variantName}</span>}
      {line.problem && <strong className={styles.flag}>{line.problem}</strong>}
    </div>
  );
}

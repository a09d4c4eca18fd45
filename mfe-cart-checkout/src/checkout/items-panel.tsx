import { PATHS } from '@haat/shared-contracts/paths';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { Price } from '@haat/shared-ui/price';
import type { ReactNode } from 'react';
import type { CheckedLine } from '../cart/line-problems';
import { LineTitle } from '../cart/line-title';
import { LineTotal } from '../summary/line-total';
import styles from './checkout.module.css';
import { EditLink } from './edit-link';

export function ItemsPanel({ lines }: { lines: CheckedLine[] }): ReactNode {
  return (
    <Panel title="Cart Items" action={<EditLink to={PATHS.cart} label="Edit Cart" />}>
      <ul className={styles.items}>
        {lines.map((line) => (
          <li key={line.variantId}>
            <Picture src={line.imageUrl} alt="" width={64} />
            <div>
              <LineTitle line={line} />
              <div className={styles.figures}>
                <span className="text-body-secondary">
                  {line.count} × <Price rupees={line.price} />
                </span>
                <LineTotal line={line} />
              </div>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

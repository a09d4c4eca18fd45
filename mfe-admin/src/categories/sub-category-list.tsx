import type { Category } from '@haat/shared-contracts/entities';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import styles from './categories.module.css';

export function SubCategoryList({ category }: { category: Category | undefined }): ReactNode {
  const subCategories = category?.subCategories ?? [];
  return (
    <Panel title="Available Sub Categories" className={styles.available}>
      <p className="text-body-secondary mb-0">
        {category
          ? `${category.name} has ${subCategories.length || 'none yet'}.`
          : 'Select a category to see them.'}
      </p>
      {subCategories.length > 0 && (
        <ul className={styles.list}>
          {subCategories.map(({ _id, name, description }) => (
            <li key={_id}>
              <strong>{name}</strong>
              <span>{description}</span>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

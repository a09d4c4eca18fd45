import { useSession } from '@haat/shared-contracts/browser/session';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import type { Category } from '@haat/shared-contracts/catalog/product';
import { formatRupees, TAX_PERCENT } from '@haat/shared-contracts/money';
import type { TaxRule } from '@haat/shared-contracts/tax/tax-rule';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import styles from './categories.module.css';
import { CategoryActions } from './category-actions';

function taxInWords({ hsn, rate, stepAbove, stepRate }: TaxRule): string {
  const step = stepAbove === null ? '' : `, and ${stepRate}% above ${formatRupees(stepAbove)}`;
  const uncharged = shopFacts().store.collectsTax ? '' : ' (not charged without a GSTIN)';
  return `${hsn ? `HSN ${hsn}` : 'No HSN'} · Tax ${rate ?? TAX_PERCENT}%${step}${uncharged}`;
}

export function SubCategoryList({ category }: { category: Category | undefined }): ReactNode {
  const subCategories = category?.subCategories ?? [];
  const mayEdit = useSession().user?.isSuperAdmin;
  return (
    <Panel title="Available Sub Categories" className={styles.available}>
      <div className={styles.entry}>
        <p className="text-body-secondary mb-0">
          {category
            ? `${category.name} has ${subCategories.length || 'none yet'}.`
            : 'Select a category to see them.'}
        </p>
        {mayEdit && category && <CategoryActions key={category._id} of={category} />}
      </div>
      {subCategories.length > 0 && (
        <ul className={styles.list}>
          {subCategories.map((subCategory) => (
            <li key={subCategory._id} className={styles.entry}>
              <div className={styles.about}>
                <strong>{subCategory.name}</strong>
                <span>{subCategory.description}</span>
                {mayEdit && <span>{taxInWords(subCategory.tax)}</span>}
              </div>
              {mayEdit && <CategoryActions of={subCategory} />}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

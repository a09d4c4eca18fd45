import { Link } from '@haat/shared-contracts/browser/router';
import type { Category } from '@haat/shared-contracts/catalog/product';
import { PATHS } from '@haat/shared-contracts/paths';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { useFormikContext } from 'formik';
import { useEffect, type ReactNode } from 'react';
import type { LoadedCategories } from '../categories/with-categories';
import styles from './product-form.module.css';
import type { ProductValues } from './product-values';

function NoSubCategory({ category, reload }: { category: Category; reload: () => void }): ReactNode {
  const { title, brand, description, price, quantity, images } = useFormikContext<ProductValues>().values;
  // Leaving would lose what is typed, so then the link opens a new tab, and coming back fetches what was added there.
  const newTab = [title, brand, description, price, quantity, ...images].some(Boolean);
  useEffect(() => {
    window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, [reload]);

  return (
    <p role="status" className={styles.advice}>
      {category.name} has no sub-category yet, and every product needs one. Make one in{' '}
      <Link to={`${PATHS.addCategory}?category=${category._id}`} target={newTab ? '_blank' : undefined}>
        Add Categories
      </Link>
      {newTab && ', which opens in a new tab'}.
    </p>
  );
}

export function CategoryFields({ categories }: { categories: LoadedCategories }): ReactNode {
  const { values, setValues, setFieldTouched } = useFormikContext<ProductValues>();
  const category = categories.all.find(({ _id }) => _id === values.categoryId);

  function chooseCategory(categoryId: string): void {
    void setFieldTouched('subCategoryId', false, false);
    void setValues({ ...values, categoryId, subCategoryId: '' });
    categories.reload();
  }

  return (
    <>
      <SelectField
        name="categoryId"
        label="Category"
        placeholder="Select a category"
        options={categories.all}
        onChosen={chooseCategory}
      />
      <SelectField
        name="subCategoryId"
        label="Sub Category"
        placeholder="Select a sub-category"
        options={category?.subCategories ?? []}
      />
      {category?.subCategories.length === 0 && (
        <NoSubCategory category={category} reload={categories.reload} />
      )}
    </>
  );
}

import { useSearchParams } from '@haat/shared-contracts/browser/router';
import { Page } from '@haat/shared-ui/layout/page';
import { useState, type ReactNode } from 'react';
import styles from './categories.module.css';
import { CategoryForm } from './category-form';
import { SubCategoryForm } from './sub-category-form';
import { SubCategoryList } from './sub-category-list';
import { WithCategories, type LoadedCategories } from './with-categories';

function CategoryPanels({ all, defaultId, reload }: LoadedCategories): ReactNode {
  // The product form links here with the category that lacks a sub-category.
  const [params] = useSearchParams();
  const [chosenId, setChosenId] = useState(
    all.find(({ _id }) => _id === params.get('category'))?._id ?? defaultId,
  );

  function choose(categoryId: string): void {
    setChosenId(categoryId);
    reload();
  }

  return (
    <div className={styles.panels}>
      <SubCategoryForm options={all} chosenId={chosenId} onChosen={choose} />
      <SubCategoryList category={all.find(({ _id }) => _id === chosenId)} />
      <CategoryForm onAdded={setChosenId} />
    </div>
  );
}

export default function AddCategoriesPage(): ReactNode {
  return (
    <Page
      title="Add Categories"
      description="Every product belongs to a sub-category of a category."
      width="medium"
    >
      <WithCategories>{(categories) => <CategoryPanels {...categories} />}</WithCategories>
    </Page>
  );
}

/** Where products go. A category or sub-category that the shop lacks is planned the first time that it is named. */

import type { Category, SubCategory } from '@haat/shared-contracts/catalog/product';
import { categorySlug } from '@haat/shared-contracts/paths';
import { NO_TAX_RULE } from '@haat/shared-contracts/tax/tax-rules';
import { newId } from '../../platform/database/ids';
import type { Db, Row } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { listCategories, refuseTakenPath } from '../categories/categories';
import type { Findings } from './findings';
import { formerNames, type FormerName } from './former-names';

/** More than this suggests a column read as the wrong field, and would swamp the shop's navigation. */
const MAX_NEW = { categories: 100, subCategories: 2_000 };

/** A sub-category, with its category. */
export interface Placement {
  category: Category;
  subCategory: SubCategory;
  /** The import creates it. */
  isNew?: true;
}

type NewCategory = Omit<Row<'categories'>, 'seq'>;

export interface Placements {
  byId(subCategoryId: string): Placement;
  /** A name that was changed in the shop still finds its category or sub-category. */
  byName(row: number, category: string, subCategory: string): Placement;
  /** Whether the shop had such a category or sub-category, and has removed it. */
  wasRemoved(category: string, subCategory: string): boolean;
  /** Reports each new category whose name is not allowed, and returns the rows to insert. */
  settle(): Promise<{
    names: string[];
    categories: NewCategory[];
    subCategories: (NewCategory & { category_id: string })[];
  }>;
}

export async function loadPlacements(db: Db, findings: Findings): Promise<Placements> {
  const categories = new Map(
    (await listCategories(db)).map((category) => [categorySlug(category.name), category]),
  );
  const stored = [...categories.values()].flatMap((category) =>
    category.subCategories.map((subCategory) => ({ category, subCategory })),
  );
  const keyOf = (category: Category, name: string): string => `${category._id} ${categorySlug(name)}`;
  const byId = new Map(stored.map((placement) => [placement.subCategory._id, placement]));
  const bySlug = new Map(
    stored.map((placement) => [keyOf(placement.category, placement.subCategory.name), placement]),
  );
  const bySpelling = new Map<string, Placement>();
  const newCategories: { row: number; category: Category }[] = [];
  const newPlacements: Placement[] = [];
  const former = await formerNames(db);
  const categoriesById = new Map([...categories.values()].map((category) => [category._id, category]));

  function formerIds(kind: FormerName['kind'], name: string): string[] {
    const slug = categorySlug(name);
    return former.filter((each) => each.kind === kind && each.slug === slug).map(({ id }) => id);
  }

  function knownCategory(name: string): Category | undefined {
    return (
      categories.get(categorySlug(name)) ??
      formerIds('category', name)
        .map((id) => categoriesById.get(id))
        .find(Boolean)
    );
  }

  function knownPlacement(category: Category, name: string): Placement | undefined {
    return (
      bySlug.get(keyOf(category, name)) ??
      formerIds('subCategory', name)
        .map((id) => byId.get(id))
        .find((placement) => placement?.category === category)
    );
  }

  function noteRenaming(
    row: number,
    field: FormerName['kind'],
    given: string,
    { name }: Category | SubCategory,
  ): void {
    if (categorySlug(given) !== categorySlug(name))
      findings.note(row, field, `${given} has been renamed ${name}, so that is used`);
  }

  function checkNewName(
    row: number,
    field: 'category' | 'subCategory',
    name: string,
    countSoFar: number,
    limit: number,
  ): void {
    if (!categorySlug(name)) findings.problem(row, field, `The name ${name} must have a letter or a digit`);
    if (countSoFar === limit + 1) {
      findings.problem(
        row,
        field,
        `One import can add at most ${limit.toLocaleString('en-IN')} names here. Check that this is the right column`,
      );
    }
  }

  function findCategory(row: number, name: string): Category {
    const known = knownCategory(name);
    if (known) noteRenaming(row, 'category', name, known);
    if (known) return known;
    const category = { _id: newId(), name, description: '', subCategories: [] };
    categories.set(categorySlug(name), category);
    checkNewName(row, 'category', name, newCategories.push({ row, category }), MAX_NEW.categories);
    return category;
  }

  function findPlacement(row: number, category: Category, name: string): Placement {
    const known = knownPlacement(category, name);
    if (known) noteRenaming(row, 'subCategory', name, known.subCategory);
    if (known) return known;
    // The form for a sub-category asks for a description.
    const subCategory = { _id: newId(), name, description: name, tax: NO_TAX_RULE };
    const placement: Placement = { category, subCategory, isNew: true };
    bySlug.set(keyOf(category, name), placement);
    checkNewName(row, 'subCategory', name, newPlacements.push(placement), MAX_NEW.subCategories);
    return placement;
  }

  return {
    byId(id) {
      const placement = byId.get(id);
      if (!placement)
        throw new Refusal(
          409,
          'The categories were changed just now, so nothing was imported. Please try again',
        );
      return placement;
    },
    byName(row, category, subCategory) {
      const spelling = `${category}\n${subCategory}`;
      const placement =
        bySpelling.get(spelling) ?? findPlacement(row, findCategory(row, category), subCategory);
      bySpelling.set(spelling, placement);
      return placement;
    },
    wasRemoved(categoryName, subCategory) {
      if (former.length === 0) return false;
      const category = knownCategory(categoryName);
      if (!category || !categoriesById.has(category._id))
        return formerIds('category', categoryName).length > 0;
      const placement = knownPlacement(category, subCategory);
      return (
        (!placement || placement.isNew === true) &&
        formerIds('subCategory', subCategory).some((id) => !byId.has(id))
      );
    },
    async settle() {
      for (const { row, category } of newCategories.slice(0, MAX_NEW.categories)) {
        if (!categorySlug(category.name)) continue;
        await refuseTakenPath(db, category.name).catch((error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
          findings.problem(row, 'category', error.message);
        });
      }
      const rowOf = ({ _id, name, description }: Category | SubCategory): NewCategory => ({
        id: _id,
        name,
        slug: categorySlug(name),
        description,
      });
      return {
        names: [
          ...newCategories.map(({ category }) => category.name),
          ...newPlacements.map(({ category, subCategory }) => `${category.name} > ${subCategory.name}`),
        ],
        categories: newCategories.map(({ category }) => rowOf(category)),
        subCategories: newPlacements.map(({ category, subCategory }) => ({
          ...rowOf(subCategory),
          category_id: category._id,
        })),
      };
    },
  };
}

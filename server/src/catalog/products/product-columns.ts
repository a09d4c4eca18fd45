import { byDetailColumn } from '@haat/shared-contracts/catalog/detail-fields';
import type { Category, ProductDetails } from '@haat/shared-contracts/catalog/product';
import type { ProductInput } from '@haat/shared-contracts/catalog/product-inputs';
import type { TaxRule } from '@haat/shared-contracts/tax/tax-rule';
import { NO_TAX_RULE, ruleFor, type AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { searchText } from '../../platform/database/search';
import type { Row } from '../../platform/database/tables';
import { invalid } from '../../platform/errors/refusal';
import { taxColumnsOf } from '../tax/tax-columns';

interface ProductFields extends Pick<
  ProductInput,
  'categoryId' | 'subCategoryId' | 'title' | 'description' | 'brand' | 'draft'
> {
  details?: Partial<ProductDetails>;
  tax?: TaxRule;
}

type Columns = Omit<
  Row<'products'>,
  | 'seq'
  | 'id'
  | 'image_url'
  | 'price_paise'
  | 'sold'
  | `rating${string}`
  | 'handle'
  | 'slug'
  | 'created_by'
  | `${string}_at`
>;

/** Checks the product's category, and returns its columns and the tax rule that applies to it. */
export function productColumns(
  categories: Category[],
  product: ProductFields,
): { columns: Columns; rule: AppliedRule } {
  const { title, description, brand, details = {}, tax = NO_TAX_RULE } = product;
  const category = categories.find(({ _id }) => _id === product.categoryId);
  if (!category) throw invalid('categoryId', 'Category does not exist');
  const subCategory = category.subCategories.find(({ _id }) => _id === product.subCategoryId);
  if (!subCategory) throw invalid('subCategoryId', `Sub Category must belong to ${category.name}`);
  return {
    rule: ruleFor(tax, subCategory.tax),
    columns: {
      category_id: category._id,
      sub_category_id: subCategory._id,
      title,
      description,
      brand,
      search_text: searchText(title, brand, category.name, subCategory.name),
      draft: product.draft ? 1 : 0,
      ...byDetailColumn(({ key }) => details[key] ?? ''),
      ...taxColumnsOf(tax),
    },
  };
}

export function morePictureRows(productId: string, images: string[]): Row<'more_pictures'>[] {
  return images
    .slice(1)
    .map((url, index) => ({ product_id: productId, position: index + 1, image_url: url }));
}

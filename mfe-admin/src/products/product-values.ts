import type {
  Category,
  Product,
  ProductDetails,
  ProductOption,
  TaxRule,
} from '@haat/shared-contracts/entities';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { LIMITS } from '@haat/shared-contracts/limits';
import { detailsSchema, productSchema } from '@haat/shared-contracts/schemas/product';
import { taxRuleSchema } from '@haat/shared-contracts/schemas/tax';
import { mrp, optionName, price, quantity, sku } from '@haat/shared-contracts/schemas/variant';
import { NO_TAX_RULE, ruleFor, type AppliedRule } from '@haat/shared-contracts/tax-rules';
import { mrpFault } from '@haat/shared-contracts/variant-rules';
import { array, boolean, mixed, object, string, ValidationError, type InferType } from 'yup';
import { taxValuesOf, type TaxValues } from '../categories/tax-fields';

/** Numbers are held as typed, so that the schema can explain a mistyped one. */
export type Figures = Record<'sku' | 'price' | 'mrp' | 'quantity', string>;

export interface VariantRow extends Figures {
  _id?: string;
  /** One for each option. It is empty for an option that has no value yet. */
  values: string[];
}

/** With no rows the product is plain, and its own figures count. */
export interface ProductValues
  extends Figures, Record<'categoryId' | 'subCategoryId' | 'title' | 'brand' | 'description', string> {
  images: string[];
  options: ProductOption[];
  rows: VariantRow[];
  details: ProductDetails;
  tax: TaxValues;
  draft: boolean;
}

export const BLANK: ProductValues = {
  categoryId: '',
  subCategoryId: '',
  title: '',
  brand: '',
  description: '',
  images: [],
  sku: '',
  price: '',
  mrp: '',
  quantity: '',
  options: [],
  rows: [],
  details: { maker: '', origin: '', netQuantity: '', sizeChart: '' },
  tax: taxValuesOf(NO_TAX_RULE),
  draft: false,
};

export function valuesOf(product: Product): ProductValues {
  const { title, brand, description, images, options, details, draft } = product;
  const rows = product.variants.map((variant) => ({
    _id: variant._id,
    values: options.map(({ name }) => variant.options[name] ?? ''),
    sku: variant.sku ?? '',
    price: String(variant.price),
    mrp: String(variant.mrp ?? ''),
    quantity: String(variant.quantity),
  }));
  const plain = options.length === 0 ? rows[0] : undefined;
  return {
    categoryId: product.categoryObj._id,
    subCategoryId: product.subCategoryObj._id,
    title,
    brand,
    description,
    images,
    options,
    details,
    draft,
    sku: plain?.sku ?? '',
    price: String(product.price),
    mrp: plain?.mrp ?? '',
    quantity: String(product.quantity),
    rows: plain ? [] : rows,
    tax: taxValuesOf(product.tax),
  };
}

const figures = {
  sku: sku.default(''),
  price: price.required('Price is required'),
  mrp: mrp.default(null),
  quantity: quantity.required('Quantity is required'),
};
const WHILE_PLAIN = {
  is: (rows?: unknown[]) => Boolean(rows?.length),
  then: () => mixed().nullable().strip(),
};
const words = array(string().default('')).defined();

const option = object({
  name: optionName.test('own', 'Another option has this name', (name, { from }) => {
    const { options } = from?.[1]?.value as { options: { name?: string }[] };
    return (
      !name || options.filter((other) => other.name?.trim().toLowerCase() === name.toLowerCase()).length < 2
    );
  }),
  values: words.min(1, 'Add a value, or remove this option'),
});

export const productFormSchema = productSchema.omit(['imageUrl']).shape({
  images: words.min(1, 'Image URL is required'),
  sku: figures.sku.when('rows', WHILE_PLAIN),
  price: figures.price.when('rows', WHILE_PLAIN),
  mrp: figures.mrp.when('rows', WHILE_PLAIN),
  quantity: figures.quantity.when('rows', WHILE_PLAIN),
  options: array(option).defined(),
  rows: array(object({ _id: string(), values: words, ...figures }))
    .defined()
    .max(LIMITS.variants),
  details: detailsSchema,
  tax: taxRuleSchema,
  draft: boolean().defined(),
});

export type TypedProduct = InferType<typeof productFormSchema>;

/** Undefined while the tax fields hold a mistake. */
export function ruleOf(
  categories: Category[],
  values: { subCategoryId?: string; tax: TaxValues | TaxRule },
): AppliedRule | undefined {
  if (!taxRuleSchema.isValidSync(values.tax)) return undefined;
  const shelf = categories
    .flatMap((category) => category.subCategories)
    .find(({ _id }) => _id === values.subCategoryId);
  return ruleFor(taxRuleSchema.cast(values.tax), shelf?.tax ?? NO_TAX_RULE);
}

/** The MRP rule needs the sub-categories' rates. */
export function schemaUnder(categories: Category[]): typeof productFormSchema {
  return productFormSchema.test('mrp', (product, { createError }) => {
    const rule = ruleOf(categories, product);
    const priced = product.rows.length > 0 ? product.rows : [product];
    const errors = priced.flatMap((piece, index) => {
      const message =
        rule &&
        typeof piece.price === 'number' &&
        typeof piece.mrp === 'number' &&
        mrpFault(piece, rule, shopFacts().store.pricesIncludeTax);
      return message
        ? [createError({ path: piece === product ? 'mrp' : `rows[${index}].mrp`, message })]
        : [];
    });
    return errors.length === 0 || new ValidationError(errors);
  });
}

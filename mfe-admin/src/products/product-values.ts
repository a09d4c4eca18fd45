import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { byDetailKey } from '@haat/shared-contracts/catalog/detail-fields';
import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { Category, Product, ProductDetails } from '@haat/shared-contracts/catalog/product';
import { detailsSchema, plainProductSchema } from '@haat/shared-contracts/catalog/product-inputs';
import {
  mrp,
  optionName,
  optionValue,
  price,
  quantity,
  sku,
  weight,
} from '@haat/shared-contracts/catalog/variant-inputs';
import { mrpFault } from '@haat/shared-contracts/catalog/variant-rules';
import { LIMITS } from '@haat/shared-contracts/limits';
import { taxRuleInputSchema } from '@haat/shared-contracts/tax/inputs';
import type { TaxRule } from '@haat/shared-contracts/tax/tax-rule';
import { NO_TAX_RULE, ruleFor, ruleInForce, type AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { array, boolean, mixed, object, string, ValidationError, type InferType } from 'yup';
import { taxValuesOf, type TaxValues } from '../categories/tax-fields';

/** Numbers are held as typed, so that the schema can explain a mistyped one. */
export type Figures = Record<'sku' | 'price' | 'mrp' | 'quantity' | 'weight', string>;

export interface VariantRow extends Figures {
  _id?: string;
  /** A value's key for each option. It is empty for an option that has no value yet. */
  values: string[];
  /** The saved stock that is written off if this row goes. */
  savedStock?: number;
}

/** Rows refer to a value by its `key`, so its `label` can be renamed. */
export interface OptionValue {
  key: string;
  label: string;
  /** Which of the product's pictures shows it. */
  picture?: string;
}

export interface OptionValues {
  name: string;
  values: OptionValue[];
  /** Typed in the box, and not yet added. */
  newValues: string;
}

/** What is typed in the Fill All row. */
export type FillAll = Omit<Figures, 'sku'>;
const NO_FILL: FillAll = { price: '', mrp: '', quantity: '', weight: '' };

/** With no rows the product is plain, and its own figures are used. */
export interface ProductValues
  extends Figures, Record<'categoryId' | 'subCategoryId' | 'title' | 'brand' | 'description', string> {
  images: string[];
  options: OptionValues[];
  rows: VariantRow[];
  fillAll: FillAll;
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
  weight: '',
  options: [],
  rows: [],
  fillAll: NO_FILL,
  details: byDetailKey(() => ''),
  tax: taxValuesOf(NO_TAX_RULE),
  draft: false,
};

/** The place of the option whose values get pictures: the colour, or else the first. */
export function picturedOption(options: { name?: string }[]): number {
  return Math.max(
    0,
    options.findIndex(({ name = '' }) => /colou?r/i.test(name)),
  );
}

function pictureOf({ variants }: Product, option: string, value: string): Pick<OptionValue, 'picture'> {
  const picture = variants.find(({ options, imageUrl }) => options[option] === value && imageUrl)?.imageUrl;
  return picture ? { picture } : {};
}

export function valuesOf(product: Product): ProductValues {
  const { title, brand, description, images, options, details, draft } = product;
  const rows = product.variants.map((variant) => ({
    _id: variant._id,
    values: options.map(({ name }) => variant.options[name] ?? ''),
    sku: variant.sku ?? '',
    price: String(variant.price),
    mrp: String(variant.mrp ?? ''),
    quantity: String(variant.quantity),
    weight: String(variant.weight ?? ''),
    savedStock: variant.quantity,
  }));
  const plain = options.length === 0 ? rows[0] : undefined;
  return {
    categoryId: product.categoryObj._id,
    subCategoryId: product.subCategoryObj._id,
    title,
    brand,
    description,
    images,
    options: options.map(({ name, values }, index) => ({
      name,
      values: values.map((value) => ({
        key: value,
        label: value,
        ...(index === picturedOption(options) && pictureOf(product, name, value)),
      })),
      newValues: '',
    })),
    fillAll: NO_FILL,
    details,
    draft,
    sku: plain?.sku ?? '',
    price: String(product.price),
    mrp: plain?.mrp ?? '',
    quantity: String(product.quantity),
    weight: plain?.weight ?? '',
    rows: plain ? [] : rows,
    tax: taxValuesOf(product.tax),
  };
}

/** Puts the figures of the Fill All row in every row. */
export function withFillAll(form: ProductValues): ProductValues {
  // Formik turns blanks into undefined before it validates.
  const typed = Object.entries<string | undefined>(form.fillAll).filter(([, text]) => text?.trim());
  if (typed.length === 0) return form;
  return {
    ...form,
    rows: form.rows.map((row) => ({ ...row, ...Object.fromEntries(typed) })),
    fillAll: NO_FILL,
  };
}

const figures = {
  sku: sku.default(''),
  price: price.required('Price is required'),
  mrp: mrp.default(null),
  quantity: quantity.required('Quantity is required'),
  weight: weight.default(null),
};
const OMIT_WITH_VARIANTS = {
  is: (rows?: unknown[]) => Boolean(rows?.length),
  then: () => mixed().nullable().strip(),
};
const strings = array(string().default('')).defined();

const value = object({
  key: string().defined(),
  picture: string(),
  label: optionValue.test('own', 'Another value has this name', (label, { from }) => {
    const { values } = from?.[1]?.value as { values: { label?: string }[] };
    return !label || values.filter((other) => filterKey(other.label ?? '') === filterKey(label)).length < 2;
  }),
});

const option = object({
  name: optionName.test('own', 'Another option has this name', (name, { from }) => {
    const { options } = from?.[1]?.value as { options: { name?: string }[] };
    return !name || options.filter((other) => filterKey(other.name ?? '') === filterKey(name)).length < 2;
  }),
  values: array(value).defined(),
  newValues: string()
    .trim()
    .default('')
    .max(
      0,
      `Press Enter to add these. A value can have ${LIMITS.optionLength} characters, and a product ${LIMITS.variants} variants`,
    )
    .test(
      'some',
      'Add a value, or remove this option',
      (text, { parent }) => text !== '' || (parent as OptionValues).values.length > 0,
    ),
});

export const productFormSchema = plainProductSchema
  .omit(['imageUrl'])
  .shape({
    images: strings.min(1, 'Image URL is required'),
    sku: figures.sku.when('rows', OMIT_WITH_VARIANTS),
    price: figures.price.when('rows', OMIT_WITH_VARIANTS),
    mrp: figures.mrp.when('rows', OMIT_WITH_VARIANTS),
    quantity: figures.quantity.when('rows', OMIT_WITH_VARIANTS),
    weight: figures.weight.when('rows', OMIT_WITH_VARIANTS),
    options: array(option).defined(),
    rows: array(object({ _id: string(), values: strings, ...figures }))
      .defined()
      .max(LIMITS.variants),
    details: detailsSchema,
    tax: taxRuleInputSchema,
    draft: boolean().defined(),
  })
  .transform(withFillAll);

export type TypedProduct = InferType<typeof productFormSchema>;

/** Undefined while the tax fields hold a mistake. */
export function ruleOf(
  categories: Category[],
  values: { subCategoryId?: string; tax: TaxValues | TaxRule },
): AppliedRule | undefined {
  if (!taxRuleInputSchema.isValidSync(values.tax)) return undefined;
  const subCategory = categories
    .flatMap((category) => category.subCategories)
    .find(({ _id }) => _id === values.subCategoryId);
  const rule = ruleFor(taxRuleInputSchema.cast(values.tax), subCategory?.tax ?? NO_TAX_RULE);
  return ruleInForce(rule, shopFacts().store.collectsTax);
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

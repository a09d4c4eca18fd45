import { counted } from '@haat/shared-contracts/counted';
import type { TaxRule } from '@haat/shared-contracts/entities';
import { LIMITS } from '@haat/shared-contracts/limits';
import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import { SHEET_FIELDS, type SheetField } from '@haat/shared-contracts/sheets';
import { NO_TAX_RULE, ruleFor } from '@haat/shared-contracts/tax-rules';
import { morePictureRows } from '../catalog/product-columns';
import { taxColumnsOf, taxRuleOf } from '../catalog/tax-columns';
import { searchText } from '../database/search';
import type { SheetProduct } from '../sheets/sheet-products';
import { DEFAULT_SUB_CATEGORY, UNBRANDED } from './defaults';
import { checkVariants, planVariants, type PlannedVariant } from './plan-variants';
import { differences, type Planning, type ProductColumns } from './planning';
import type { Shelf } from './shelves';
import type { StoredProduct } from './stored-products';

/** The columns that are not here follow from those that are. */
const FIELD_OF_COLUMN: Record<string, SheetField | undefined> = {
  title: 'title',
  brand: 'brand',
  description: 'description',
  category_id: 'category',
  sub_category_id: 'subCategory',
  draft: 'status',
  handle: 'handle',
  maker: 'maker',
  origin: 'origin',
  net_quantity: 'netQuantity',
  size_chart: 'sizeChart',
  hsn: 'hsn',
  tax_rate: 'taxRate',
  step_above_paise: 'stepAbove',
  step_rate: 'stepRate',
};
const NAME_OF_VARIANT_COLUMN = {
  sku: 'SKU',
  options: 'Options',
  price_paise: 'Price',
  mrp_paise: 'MRP',
  stock: 'Stock',
};

/** A product as it will be. */
interface Outcome {
  columns: ProductColumns;
  variants: PlannedVariant[];
  images: string[];
}

function taxOf({ findings }: Planning, { row, tax: given }: SheetProduct, stored?: StoredProduct): TaxRule {
  const kept = stored ? taxRuleOf(stored.row) : NO_TAX_RULE;
  if (!given) return kept;
  const { hsn = kept.hsn, rate = kept.rate, stepAbove = kept.stepAbove, stepRate = kept.stepRate } = given;
  if ((stepAbove ?? stepRate) !== null && [rate, stepAbove, stepRate].includes(null)) {
    findings.problem(
      row,
      'taxRate',
      'A higher rate needs the tax rate, the price above which it applies, and its own rate',
    );
  }
  return { hsn, rate, stepAbove, stepRate };
}

/** Empty where the product is left with no picture of its own. */
function imagesOf(
  { findings, lostPictures }: Planning,
  { row, images = [] }: SheetProduct,
  stored?: StoredProduct,
): string[] {
  const usable = images.filter((url) => {
    if (!lostPictures.has(url) || stored?.images.includes(url)) return true;
    findings.note(row, 'images', `This shop has no picture ${url}, so it is left out`);
    return false;
  });
  if (usable.length > LIMITS.productPictures) {
    findings.problem(row, 'images', `A product can have at most ${LIMITS.productPictures} pictures`);
  }
  return usable.length > 0 ? usable : (stored?.images ?? []);
}

function outcomeOf(
  planning: Planning,
  product: SheetProduct,
  { category, subCategory }: Shelf,
  stored?: StoredProduct,
): Outcome {
  const { details, draft } = product;
  const before = stored?.row;
  const id = before?.id ?? planning.newProductId();
  const title = product.title ?? before?.title ?? '';
  const brand = product.brand ?? before?.brand ?? UNBRANDED;
  const tax = taxOf(planning, product, stored);
  const { hsn, tax_rate, step_above_paise, step_rate } = taxColumnsOf(tax);
  const variants = planVariants(planning, product, {
    id,
    stored: stored?.variants ?? [],
    retired: stored?.retired ?? [],
    rule: ruleFor(tax, subCategory.tax),
  });
  const images = imagesOf(planning, product, stored);
  const columns: ProductColumns = {
    id,
    category_id: category._id,
    sub_category_id: subCategory._id,
    title,
    brand,
    // The form asks for a description, and would not save a product without one.
    description: product.description ?? before?.description ?? title,
    image_url: images[0] ?? '',
    price_paise: variants.reduce((lowest, { after }) => Math.min(lowest, after.price_paise), Infinity),
    search_text: searchText(title, brand, category.name, subCategory.name),
    draft: (draft ?? before?.draft) ? 1 : 0,
    handle: product.handle ?? before?.handle ?? null,
    maker: details?.maker ?? before?.maker ?? '',
    origin: details?.origin ?? before?.origin ?? '',
    net_quantity: details?.netQuantity ?? before?.net_quantity ?? '',
    size_chart: details?.sizeChart ?? before?.size_chart ?? '',
    hsn,
    tax_rate,
    step_above_paise,
    step_rate,
  };
  return { columns, variants, images };
}

export function planNewProduct(planning: Planning, product: SheetProduct): void {
  const { findings, shelves, writes, options } = planning;
  const { row, category = options.category, subCategory = DEFAULT_SUB_CATEGORY } = product;
  if (!product.title) return findings.lacks(row, 'title');
  if (!category) return findings.recurring('noCategory', row);

  const shelf = shelves.byName(row, category, subCategory);
  const { columns, variants, images } = outcomeOf(planning, product, shelf);
  checkVariants(planning, variants, ruleFor(taxRuleOf(columns), shelf.subCategory.tax));
  if (images.length === 0) findings.recurring('noPicture', row);
  writes.products.push(columns);
  for (const { after } of variants) writes.variants.push(after);
  writes.pictures.push(...morePictureRows(columns.id, images));
  findings.line('added', () => {
    const price = formatRupees(toRupees(columns.price_paise));
    const stock = variants.reduce((sum, { after }) => sum + after.stock, 0);
    const facts = [
      `${shelf.category.name} > ${shelf.subCategory.name}`,
      variants.length > 1 ? `${counted(variants.length, 'variant')} from ${price}` : price,
      `${stock.toLocaleString('en-IN')} in stock`,
      ...(columns.draft ? ['draft'] : []),
    ];
    return { row, title: columns.title, detail: facts.join(', ') };
  });
}

/** Answers the names of what changes. */
function planVariantEdits({ writes }: Planning, variants: PlannedVariant[]): string[] {
  const names = new Set<string>();
  let added = 0;
  for (const { before, after } of variants) {
    if (!before) {
      writes.variants.push(after);
      added++;
      continue;
    }
    const changed = differences(before, after);
    const { stock, ...edit } = changed;
    if (stock !== undefined) writes.stocks.push({ id: after.id, stock });
    if (Object.keys(edit).length > 0) writes.variantEdits.push({ id: after.id, ...edit });
    for (const [column, name] of Object.entries(NAME_OF_VARIANT_COLUMN))
      if (column in changed) names.add(name);
  }
  return [...names, ...(added > 0 ? [counted(added, 'new variant')] : [])];
}

export function planStoredProduct(planning: Planning, product: SheetProduct, stored: StoredProduct): void {
  const { findings, shelves, writes } = planning;
  const { row } = product;
  const { id, title, archived_at, sub_category_id } = stored.row;
  // A price list must not put back on sale what the merchant has deleted.
  if (archived_at !== null)
    return findings.skip(row, `${title} is archived. Restore it in Manage Products, and import again`);

  const present = shelves.byId(sub_category_id);
  const shelf = shelves.byName(
    row,
    product.category ?? present.category.name,
    product.subCategory ?? present.subCategory.name,
  );
  const { columns, variants, images } = outcomeOf(planning, product, shelf, stored);
  const edit = differences<ProductColumns>(stored.row, columns);
  const repictured = images.join('\n') !== stored.images.join('\n');
  const changes = [
    ...Object.keys(edit)
      .flatMap((column) => FIELD_OF_COLUMN[column] ?? [])
      .map((field) => SHEET_FIELDS[field]),
    ...(repictured ? [SHEET_FIELDS.images] : []),
    ...planVariantEdits(planning, variants),
  ];
  if (changes.length === 0) return findings.line('unchanged', () => ({ row, title, detail: '' }));

  checkVariants(planning, variants, ruleFor(taxRuleOf(columns), shelf.subCategory.tax));
  writes.productEdits.push({ id, ...edit });
  if (repictured) {
    writes.repictured.push(id);
    writes.pictures.push(...morePictureRows(columns.id, images));
  }
  findings.line('changed', () => ({ row, title: columns.title, detail: changes.join(', ') }));
}

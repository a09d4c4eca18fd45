import { byDetailColumn, DETAIL_FIELDS } from '@haat/shared-contracts/catalog/detail-fields';
import { SHEET_FIELDS } from '@haat/shared-contracts/imports/columns';
import { formatRupees, toRupees } from '@haat/shared-contracts/money';
import type { TaxRule } from '@haat/shared-contracts/tax/tax-rule';
import { NO_TAX_RULE, ruleFor, ruleInForce, type AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { counted } from '@haat/shared-contracts/text/counted';
import { searchText } from '../../platform/database/search';
import { morePictureRows } from '../products/product-columns';
import { taxColumnsOf, taxRuleOf } from '../tax/tax-columns';
import { DEFAULT_SUB_CATEGORY, UNBRANDED } from './defaults';
import { productChanges, variantChanges, type ProductState } from './describe-changes';
import { planPictures, withCopies, withPhotos } from './plan-pictures';
import { checkVariants, planVariants, type PlannedVariant } from './plan-variants';
import { differences, type Planning } from './planning';
import { nameKey } from './sheets/name-key';
import type { SheetProduct } from './sheets/sheet-products';
import type { ProductColumns, StoredProduct } from './stored-products';
import type { Placement } from './sub-categories';

const BLANK_DETAILS = byDetailColumn(() => '');

/** A product as it will be. */
interface Outcome extends ProductState {
  variants: PlannedVariant[];
}

function ruleOn({ collectsTax }: Planning, tax: TaxRule, { subCategory }: Placement): AppliedRule {
  return ruleInForce(ruleFor(tax, subCategory.tax), collectsTax);
}

/** A new sub-category has no tax of its own, so a product that moves there takes its HSN and rate along. */
function keptTax({ placements }: Planning, placement: Placement, stored?: StoredProduct): TaxRule {
  if (!stored) return NO_TAX_RULE;
  const own = taxRuleOf(stored.row);
  if (!placement.isNew) return own;
  const inherited = placements.byId(stored.row.sub_category_id).subCategory.tax;
  return { ...(own.rate === null ? inherited : own), hsn: own.hsn || inherited.hsn };
}

function taxOf({ findings }: Planning, { row, tax: given }: SheetProduct, kept: TaxRule): TaxRule {
  if (!given) return kept;
  const { hsn = kept.hsn, rate = kept.rate } = given;
  // A higher rate cannot stand alone, so it is cleared with any of its parts.
  const step = [given.rate, given.stepAbove, given.stepRate].includes(null) ? NO_TAX_RULE : kept;
  const { stepAbove = step.stepAbove, stepRate = step.stepRate } = given;
  if ((stepAbove ?? stepRate) !== null && [rate, stepAbove, stepRate].includes(null)) {
    findings.problem(
      row,
      'taxRate',
      'A higher rate needs the tax rate, the price above which it applies, and its own rate',
    );
  }
  return { hsn, rate, stepAbove, stepRate };
}

function brandOf({ spellings }: Planning, { brand }: SheetProduct, before?: string): string {
  if (brand === undefined || brand === before) return before ?? UNBRANDED;
  return before !== undefined && nameKey(before) === nameKey(brand) ? before : spellings.brand(brand);
}

function outcomeOf(
  planning: Planning,
  product: SheetProduct,
  placement: Placement,
  stored?: StoredProduct,
): Outcome {
  const { category, subCategory } = placement;
  const { details, draft } = product;
  const before = stored?.row;
  const id = before?.id ?? planning.newProductId();
  const title = product.title ?? before?.title ?? '';
  const brand = brandOf(planning, product, before?.brand);
  const tax = taxOf(planning, product, keptTax(planning, placement, stored));
  const rule = ruleOn(planning, tax, placement);
  const { hsn, tax_rate, step_above_paise, step_rate } = taxColumnsOf(tax);
  const images = planPictures(planning, product, stored?.images);
  const variants = planVariants(planning, product, {
    id,
    title,
    stored: stored?.variants ?? [],
    retired: stored?.retired ?? [],
    rule,
    images,
  });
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
    // A new product's is chosen when the plan is saved.
    slug: before?.slug ?? '',
    hsn,
    tax_rate,
    step_above_paise,
    step_rate,
    ...BLANK_DETAILS,
  };
  for (const { key, column } of DETAIL_FIELDS) columns[column] = details?.[key] ?? before?.[column] ?? '';
  return { columns, variants, images, placement, rule };
}

export function planNewProduct(planning: Planning, product: SheetProduct): void {
  const { findings, placements, writes, options } = planning;
  const { row, category = options.category, subCategory = DEFAULT_SUB_CATEGORY } = product;
  if (!product.title) return findings.lacks(row, 'title');
  if (!category) return findings.recurring('noCategory', row);

  const placement = placements.byName(row, category, subCategory);
  const { columns, variants, images, rule } = outcomeOf(
    planning,
    withPhotos(product, planning.photosByCode),
    placement,
  );
  checkVariants(planning, variants, rule);
  const buyerPays = toRupees(planning.prices.costOf(rule, columns.price_paise));
  findings.effect(`${row} ${placement.category.name} ${placement.subCategory.name} ${buyerPays}`);
  if (images.length === 0) findings.recurring('noPicture', row);
  writes.products.push(columns);
  for (const { after } of variants) writes.variants.push(after);
  writes.pictures.push(...morePictureRows(columns.id, images));
  findings.line('added', () => {
    const price = formatRupees(toRupees(columns.price_paise));
    const stock = variants.reduce((sum, { after }) => sum + after.stock, 0);
    const parts = [
      `${placement.category.name} > ${placement.subCategory.name}`,
      variants.length > 1 ? `${counted(variants.length, 'variant')} from ${price}` : price,
      `${stock.toLocaleString('en-IN')} in stock`,
      ...(columns.draft ? ['draft'] : []),
    ];
    return { row, title: columns.title, detail: parts.join(', '), buyerPays };
  });
}

function planVariantEdits({ writes }: Planning, variants: PlannedVariant[]): void {
  for (const { before, after } of variants) {
    if (!before) {
      writes.variants.push(after);
      continue;
    }
    const { stock, ...edit } = differences(before, after);
    if (stock !== undefined) writes.stocks.push({ id: after.id, stock });
    if (Object.keys(edit).length > 0) writes.variantEdits.push({ id: after.id, ...edit });
  }
}

/** Treats an export's default values (such as Unbranded) as blank, so they do not overwrite what was entered since. */
function withoutDefaults(
  { findings }: Planning,
  product: SheetProduct,
  { row }: StoredProduct,
  present: Placement,
): SheetProduct {
  if (!product.id) return product;
  const blanks: Partial<SheetProduct> = {
    ...(product.brand === UNBRANDED && row.brand !== UNBRANDED && { brand: undefined }),
    ...(product.description !== undefined &&
      product.description === product.title &&
      ![row.title, product.description].includes(row.description) && { description: undefined }),
    ...(product.subCategory === DEFAULT_SUB_CATEGORY &&
      present.subCategory.name !== DEFAULT_SUB_CATEGORY && { category: undefined, subCategory: undefined }),
  };
  if (Object.keys(blanks).length > 0) findings.recurring('defaultsIgnored', product.row);
  return { ...product, ...blanks };
}

function targetPlacement(
  { placements, findings }: Planning,
  product: SheetProduct,
  present: Placement,
): Placement {
  const { row, category = present.category.name, subCategory = present.subCategory.name } = product;
  const stays = category === present.category.name && subCategory === present.subCategory.name;
  if (stays) return present;
  if (!placements.wasRemoved(category, subCategory)) return placements.byName(row, category, subCategory);
  findings.note(
    row,
    'subCategory',
    `${category} > ${subCategory} was removed from the shop, so the product stays in ${present.subCategory.name}`,
  );
  return present;
}

export function planStoredProduct(planning: Planning, given: SheetProduct, stored: StoredProduct): void {
  const { findings, placements, writes } = planning;
  const { row } = given;
  const { id, title, archived_at, sub_category_id } = stored.row;
  // A price list must not put back on sale what the merchant has deleted.
  if (archived_at !== null)
    return findings.skip(row, `${title} is archived. Restore it in Manage Products, and import again`);

  const present = placements.byId(sub_category_id);
  const product = withoutDefaults(planning, withCopies(given, stored), stored, present);
  const rule = ruleOn(planning, taxRuleOf(stored.row), present);
  const outcome = outcomeOf(planning, product, targetPlacement(planning, product, present), stored);
  const { columns, variants, images } = outcome;
  const before = { columns: stored.row, placement: present, rule, images: stored.images };
  let changes = productChanges(before, outcome);
  for (const variant of variants)
    changes = changes.concat(variantChanges(variant, [rule, outcome.rule], planning.prices));
  if (changes.length === 0) return findings.line('unchanged', () => ({ row, title, detail: '' }));

  checkVariants(planning, variants, outcome.rule);
  writes.productEdits.push({ id, ...differences<ProductColumns>(stored.row, columns) });
  planVariantEdits(planning, variants);
  if (images.join('\n') !== stored.images.join('\n')) {
    writes.picturesReplacedFor.push(id);
    writes.pictures.push(...morePictureRows(id, images));
  }
  findings.changed(row, title, changes);
  // Overwriting stock is asked for whatever has been sold since, so a sale does not outdate the preview.
  let effect = '';
  for (const { field, values } of changes) if (field !== SHEET_FIELDS.stock) effect += ` ${field} ${values}`;
  if (effect) findings.effect(id + effect);
}

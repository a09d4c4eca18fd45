import { byDetailKey } from '@haat/shared-contracts/catalog/detail-fields';
import type { Product, Variant } from '@haat/shared-contracts/catalog/product';
import { optionsOf } from '@haat/shared-contracts/catalog/variants';
import { toRupees } from '@haat/shared-contracts/money';
import type { SaleTerms } from '@haat/shared-contracts/sales/sale';
import { rateAt, ruleFor, ruleInForce, type AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { publicSettingsOf } from '../../core/settings/public-settings';
import { indiaDate } from '../../platform/database/india-time';
import { groupBy } from '../../platform/database/rows';
import type { Db } from '../../platform/database/tables';
import { timestampsOf } from '../../platform/database/timestamps';
import { notFound } from '../../platform/errors/refusal';
import { REGULAR_PRICES, saleFinder, toRunningSale, type SaleFinder } from '../sale-prices/running-sales';
import { salePricePaise } from '../sale-prices/sale-price';
import { taxRuleOf } from '../tax/tax-columns';
import { readProductRows, readSalesAndProductRows, type ProductRows, type VariantRow } from './product-rows';
import { withOneSpelling } from './spellings';

function priceIn(sale: SaleTerms | undefined, regularPaise: number): number {
  return toRupees(sale ? salePricePaise(regularPaise, sale.percentOff) : regularPaise);
}

function toVariant(
  row: VariantRow,
  rule: AppliedRule,
  taxIncluded: boolean,
  images: string[],
  sale: SaleTerms | undefined,
): Variant {
  const regularPrice = toRupees(row.price_paise);
  const price = priceIn(sale, row.price_paise);
  return {
    _id: row.id,
    options: JSON.parse(row.options) as Variant['options'],
    sku: row.sku,
    price,
    ...(sale && {
      sale: {
        percentOff: sale.percentOff,
        regularPrice,
        regularTaxRate: rateAt(rule, regularPrice, taxIncluded),
      },
    }),
    mrp: row.mrp_paise === null ? null : toRupees(row.mrp_paise),
    quantity: row.stock,
    imageUrl: images.find((url) => url === row.image_url) ?? null,
    weight: row.weight_grams,
    taxRate: rateAt(rule, price, taxIncluded),
    taxIncluded,
  };
}

/** The rule is the one in force, which may be its sub-category's. */
export interface TaxedProduct {
  product: Product;
  taxRule: AppliedRule;
}

function toTaxedProducts(
  [rows, variantRows, pictureRows, facts]: ProductRows,
  saleOf: SaleFinder,
): TaxedProduct[] {
  const { pricesIncludeTax, collectsTax } = publicSettingsOf(facts);
  const variantsOf = groupBy(variantRows, (row) => row.product_id);
  const picturesOf = groupBy(pictureRows, (row) => row.product_id);

  return rows.map((row) => {
    const subCategoryTax = taxRuleOf({
      hsn: row.sub_hsn,
      tax_rate: row.sub_rate,
      step_above_paise: row.sub_step_above,
      step_rate: row.sub_step_rate,
    });
    const tax = taxRuleOf(row);
    const rule = ruleInForce(ruleFor(tax, subCategoryTax), collectsTax);
    const images = [row.image_url, ...(picturesOf.get(row.id) ?? []).map((picture) => picture.image_url)];
    const sale = saleOf(row);
    const variants = withOneSpelling(
      (variantsOf.get(row.id) ?? []).map((each) => toVariant(each, rule, pricesIncludeTax, images, sale)),
    );
    const product: Product = {
      _id: row.id,
      handle: row.slug,
      title: row.title,
      description: row.description,
      imageUrl: row.image_url,
      images,
      brand: row.brand,
      price: priceIn(sale, row.price_paise),
      ...(sale && { sale: { ...sale, regularPrice: toRupees(row.price_paise) } }),
      quantity: variants.reduce((sum, variant) => sum + variant.quantity, 0),
      sold: row.sold,
      rating: { average: row.rating / 10, count: row.rating_count },
      variants,
      options: optionsOf(variants),
      details: byDetailKey(({ column }) => row[column]),
      tax,
      hsn: rule.hsn,
      draft: row.draft === 1,
      archived: row.archived_at !== null,
      categoryObj: { _id: row.category_id, name: row.category },
      subCategoryObj: { _id: row.sub_category_id, name: row.sub_category },
      userObj: { _id: row.created_by, username: row.username },
      ...timestampsOf(row),
    };
    return { product, taxRule: rule };
  });
}

/** By id, drafts and archived ones included, and by default at regular prices. An id that never existed has no entry. */
export async function loadProducts(
  db: Db,
  ids: string[],
  saleOf: SaleFinder = REGULAR_PRICES,
): Promise<Map<string, Product>> {
  if (ids.length === 0) return new Map();
  const found = toTaxedProducts(await readProductRows(db, ids), saleOf);
  return new Map(found.map(({ product }) => [product._id, product]));
}

/** At the prices that a buyer pays today. Nothing that is read here may be saved back to a product. */
export async function loadProductsToSell(db: Db, ids: string[]): Promise<Map<string, TaxedProduct>> {
  if (ids.length === 0) return new Map();
  const [sales, ...rows] = await readSalesAndProductRows(db, { today: indiaDate(Date.now()), ids });
  const found = toTaxedProducts(rows, saleFinder(sales.map(toRunningSale)));
  return new Map(found.map((each) => [each.product._id, each]));
}

/** By id, the products that the rows belong to. */
export function loadProductsFor(
  db: Db,
  rows: { product_id: string }[],
  saleOf?: SaleFinder,
): Promise<Map<string, Product>> {
  const ids = rows.map((row) => row.product_id);
  return loadProducts(db, ids, saleOf);
}

/** The products that the rows name, in the rows' order. */
export async function productsOf(db: Db, rows: { id: string }[], saleOf?: SaleFinder): Promise<Product[]> {
  const stored = await loadProducts(
    db,
    rows.map(({ id }) => id),
    saleOf,
  );
  return rows.flatMap(({ id }) => stored.get(id) ?? []);
}

export function isOnSale({ draft, archived }: Product): boolean {
  return !draft && !archived;
}

/** Throws 404 unless `accepts` passes the product. By default it must be on sale. */
export async function getProduct(db: Db, id: string, accepts = isOnSale): Promise<Product> {
  const product = (await loadProducts(db, [id])).get(id);
  if (!product || !accepts(product)) throw notFound('product');
  return product;
}

/** Settles whether a file's prices include tax, and restates them as the shop keeps prices. */

import type { ImportOptions } from '@haat/shared-contracts/imports/import-job';
import { formatRupees, taxOn, toPaise, toRupees } from '@haat/shared-contracts/money';
import type { PublicSettings } from '@haat/shared-contracts/settings/settings';
import { convertPrice } from '@haat/shared-contracts/tax/convert-price';
import { rateAt, type AppliedRule } from '@haat/shared-contracts/tax/tax-rules';
import { quoted } from '../../platform/tabular/quoted';
import type { Findings } from './findings';
import type { Sheet, SheetVariant } from './sheets/sheet-products';
import type { VariantColumns } from './stored-products';

export interface PricedRow {
  title: string;
  given: SheetVariant;
  before: VariantColumns | undefined;
  rule: AppliedRule;
}

export interface PriceBasis {
  /** What one piece costs the buyer at a price of the shop's, in paise. */
  costOf(rule: AppliedRule, pricePaise: number): number;
  /** The row's price as the shop keeps it, in paise. Undefined if the row gives none. */
  priceOf(priced: PricedRow): number | undefined;
  /** Once every row is priced: whether they showed that the prices include tax. */
  showsTaxIncluded(): boolean;
  /** Says how the prices were read. If that is unclear, it reports a problem that asks the merchant. */
  settle(): string | null;
}

/** What the taxed rows show, where neither the merchant nor the file says. */
interface Evidence {
  example?: { title: string; price: number; cost: number };
  /** Why the prices must include tax. */
  included?: string;
  /** A price is the one that the shop already has before tax. */
  beforeTax?: true;
  /** A price is within its MRP only if it includes tax. It could also be a typing mistake. */
  doubt?: true;
}

/** A price equal to its MRP suggests that prices include tax. Guessing so at the start usually saves planning twice. */
export function hasPriceAtMrp({ products }: Sheet): boolean {
  return products.some(({ variants }) =>
    variants.some(({ pricePaise, mrpPaise }) => mrpPaise && pricePaise === mrpPaise),
  );
}

function question({ title, price, cost }: NonNullable<Evidence['example']>): string {
  const [included, added] = [price, cost].map((paise) => formatRupees(toRupees(paise)));
  return `Do the file's prices include tax? If they do, a buyer pays ${included} for ${quoted(title)}. If they do not, a buyer pays ${added}`;
}

/** With `assumeIncluded`, a price is read as including tax unless the merchant or the file says otherwise. */
export function createPriceBasis(
  sheet: Sheet,
  options: ImportOptions,
  shop: Pick<PublicSettings, 'pricesIncludeTax' | 'collectsTax'>,
  findings: Findings,
  assumeIncluded: boolean,
): PriceBasis {
  const evidence: Evidence = {};
  const statements = new Set<boolean>();
  let priced = false;
  const costOf = (rule: AppliedRule, paise: number): number =>
    shop.pricesIncludeTax
      ? paise
      : paise + taxOn(paise, { taxRate: rateAt(rule, toRupees(paise), false), taxIncluded: false });

  function collectEvidence({ title, given, before, rule }: PricedRow, price: number): void {
    const cost = costOf(rule, price);
    const mrp = given.mrpPaise === undefined ? before?.mrp_paise : given.mrpPaise;
    if (cost === price) return;
    evidence.example ??= { title, price, cost };
    if (price === given.mrpPaise) evidence.included ??= `row ${given.row}'s price equals its MRP`;
    else if (mrp && price <= mrp && mrp < cost && given.listPricePaise === undefined) evidence.doubt = true;
    if (!before) return;
    if (price === before.price_paise) evidence.beforeTax = true;
    // ₹999 for what the shop keeps as ₹951.43 is the same price. ₹105 for ₹100 may be a rise.
    else if (
      price % 100 === 0 &&
      before.price_paise % 100 !== 0 &&
      price === costOf(rule, before.price_paise)
    )
      evidence.included ??= `row ${given.row}'s price is what a buyer pays now`;
  }

  function isUnclear(): boolean {
    if (evidence.included) return evidence.beforeTax === true;
    // Haat's own columns mean what the product form means. Another shop's export does not carry its tax setting.
    return evidence.doubt ?? (sheet.format !== 'haat' && !sheet.foreign && !evidence.beforeTax);
  }

  function reasonFor(): [included: boolean, reason: string] {
    const [stated] = statements;
    if (stated !== undefined)
      return [stated, options.pricesIncludeTax === undefined ? 'as the file says' : 'as you chose'];
    if (evidence.included) return [true, `because ${evidence.included}`];
    return [shop.pricesIncludeTax, "like the shop's own"];
  }

  return {
    costOf,
    priceOf(row) {
      const { given, rule } = row;
      const price = given.pricePaise;
      if (price === undefined) return undefined;
      priced = true;
      const stated = options.pricesIncludeTax ?? given.taxIncluded;
      if (stated === undefined) collectEvidence(row, price);
      else statements.add(stated);
      const included = stated ?? (assumeIncluded || shop.pricesIncludeTax);
      if (included === shop.pricesIncludeTax) return price;
      const converted = toPaise(convertPrice(rule, toRupees(price), shop.pricesIncludeTax));
      if (included && costOf(rule, converted) !== price) findings.recurring('totalOutOfReach', given.row);
      return converted;
    },
    showsTaxIncluded: () => (evidence.example ? evidence.included !== undefined : assumeIncluded),
    settle() {
      if (!priced) return null;
      if (!shop.collectsTax)
        return 'The shop has no GSTIN and adds no tax, so a buyer pays the prices in the file.';
      if (evidence.example && isUnclear()) {
        findings.problem(null, 'price', question(evidence.example), 'pricesIncludeTax');
        return null;
      }
      if (statements.size > 1) return 'Each row says whether its price includes tax.';
      const [included, reason] = reasonFor();
      const kept =
        included === shop.pricesIncludeTax
          ? ''
          : ` The shop keeps its prices ${included ? 'before' : 'with'} tax, so each is converted.`;
      return included
        ? `The file's prices are read as including tax, ${reason}. A buyer pays those amounts.${kept}`
        : `The file's prices are read as before tax, ${reason}. A buyer pays tax on top.${kept}`;
    },
  };
}

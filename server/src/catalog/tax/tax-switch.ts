/** Switching 'Prices include tax' changes either the stored prices or what buyers pay. The merchant chooses which. */

import type { Variant } from '@haat/shared-contracts/catalog/product';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { LIMITS } from '@haat/shared-contracts/limits';
import { formatRupees, toPaise, toRupees } from '@haat/shared-contracts/money';
import type { PriceChoice } from '@haat/shared-contracts/settings/settings';
import type { TaxSwitch } from '@haat/shared-contracts/settings/tax-switch';
import { convertPrice } from '@haat/shared-contracts/tax/convert-price';
import { costUnder } from '@haat/shared-contracts/tax/tax-rules';
import { readPublicSettings } from '../../core/settings/public-settings';
import type { Dialect } from '../../platform/database/dialect';
import type { Db, Trx } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import type { Hooks } from '../../platform/events/hooks';
import { CATALOGUE_LOCK } from '../catalogue-lock';
import { taxedProducts, type TaxedProduct } from './taxed-products';

type Example = Pick<TaxSwitch, 'title' | 'now' | PriceChoice>;

/** Null if the switch would change nothing that a buyer pays. */
export async function previewTaxSwitch(db: Db): Promise<TaxSwitch | null> {
  const { pricesIncludeTax: included, collectsTax } = await readPublicSettings(db);
  if (!collectsTax) return null;
  let example: Example | undefined;
  let exampleIsOnSale = false;
  const counts = { priceCount: 0, inexactCount: 0, largestDrop: 0 };
  for await (const page of taxedProducts(db)) {
    for (const { title, rule, variants, onSale } of page) {
      for (const variant of variants.filter(({ retired_at }) => retired_at === null)) {
        const price = toRupees(variant.price_paise);
        const converted = convertPrice(rule, price, !included);
        const now = { price, buyerPays: costUnder(rule, price, included) };
        const keep = { price, buyerPays: costUnder(rule, price, !included) };
        const convert = { price: converted, buyerPays: costUnder(rule, converted, !included) };
        if (keep.buyerPays === now.buyerPays) continue;

        const drop = toRupees(toPaise(now.buyerPays) - toPaise(convert.buyerPays));
        counts.priceCount += 1;
        if (drop > 0) counts.inexactCount += 1;
        counts.largestDrop = Math.max(counts.largestDrop, drop);
        if (example && (exampleIsOnSale || !onSale)) continue;
        const options = JSON.parse(variant.options) as Variant['options'];
        example = { title: lineName(title, options), now, keep, convert };
        exampleIsOnSale = onSale;
      }
    }
  }
  return example ? { ...example, ...counts } : null;
}

function choiceNeeded(preview: TaxSwitch): Refusal {
  const { title, now, convert, keep } = preview;
  return new Refusal(
    409,
    `Choose what happens to your prices. ${title} is priced ${formatRupees(now.price)}, and costs a buyer ${formatRupees(now.buyerPays)}. ` +
      `With existingPrices 'convert' its price becomes ${formatRupees(convert.price)}, and a buyer pays ${formatRupees(convert.buyerPays)}. ` +
      `With 'keep' its price stays, and a buyer pays ${formatRupees(keep.buyerPays)}`,
    { reason: 'choose-prices', field: 'existingPrices', ...preview },
  );
}

function convertProduct(product: TaxedProduct, toIncluded: boolean): TaxedProduct {
  const variants = product.variants.map((variant) => {
    const price = convertPrice(product.rule, toRupees(variant.price_paise), toIncluded);
    if (price > LIMITS.priceRupees && variant.retired_at === null) {
      throw new Refusal(
        409,
        `With tax, ${product.title} would be priced above ${formatRupees(LIMITS.priceRupees)}. Lower its price first`,
      );
    }
    return { ...variant, price_paise: toPaise(price) };
  });
  const live = variants.filter(({ retired_at }) => retired_at === null);
  return {
    ...product,
    variants,
    price_paise: Math.min(...live.map(({ price_paise }) => price_paise)),
    // Always later than before, so that a form opened before the switch cannot save the old prices.
    updated_at: Math.max(Date.now(), product.updated_at + 1),
  };
}

async function convertPrices(trx: Trx, dialect: Dialect, toIncluded: boolean): Promise<void> {
  for await (const page of taxedProducts(trx)) {
    const products = page.map((product) => convertProduct(product, toIncluded));
    // An order holds this lock, so none sees a new price under the old setting.
    await dialect.lockRows(
      trx,
      'products',
      products.map(({ id }) => id),
    );
    await dialect.updateBulk(
      trx,
      'variants',
      products.flatMap(({ variants }) => variants.map(({ id, price_paise }) => ({ id, price_paise }))),
    );
    await dialect.updateBulk(
      trx,
      'products',
      products.map(({ id, price_paise, updated_at }) => ({ id, price_paise, updated_at })),
    );
  }
}

export const prepareTaxChange: Hooks['prepareTaxChange'] = async (
  trx,
  dialect,
  { switchTo, existingPrices },
) => {
  // No price may be edited between a change of tax and the check against the MRP.
  await dialect.lock(trx, CATALOGUE_LOCK);
  if (switchTo === undefined) return undefined;
  const preview = await previewTaxSwitch(trx);
  if (!preview) return undefined;
  if (!existingPrices) throw choiceNeeded(preview);
  if (existingPrices === 'convert') await convertPrices(trx, dialect, switchTo);
  return existingPrices;
};

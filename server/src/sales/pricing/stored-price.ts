/** How an order's price is kept in its columns, and read back. */

import { taxableValue, toHundredths } from '@haat/shared-contracts/money';
import type { Charges, LinePrice, OrderPrice } from '@haat/shared-contracts/pricing/price-order';
import { sum } from '@haat/shared-contracts/pricing/shares';
import type { Row } from '../../platform/database/tables';
import type { OpenOffer } from '../offers/open-offers';

/** What an order was sold under, so that changing its lines needs no offer or setting that may be gone. */
export interface OrderTerms {
  offer?: OpenOffer;
  charges?: Charges;
  /** YYYY-MM-DD in India. */
  deliveryDate?: string;
}

type PriceColumns = Pick<
  Row<'orders'>,
  'total_paise' | 'tax_paise' | 'discount_paise' | 'delivery_paise' | 'cod_fee_paise' | 'round_off_paise'
>;

type LineColumns = Pick<
  Row<'order_lines'>,
  | 'count'
  | 'price_paise'
  | 'tax_rate'
  | 'tax_included'
  | 'tax_paise'
  | 'discount_paise'
  | 'charges_paise'
  | 'charges_tax_paise'
>;

export function priceColumns(price: OrderPrice): PriceColumns {
  const tax = sum(price.lines.map((line) => line.taxPaise + line.chargesTaxPaise));
  return {
    total_paise: price.grandTotalPaise - tax,
    tax_paise: tax,
    discount_paise: price.discountPaise,
    delivery_paise: price.deliveryPaise,
    cod_fee_paise: price.codFeePaise,
    round_off_paise: price.roundOffPaise,
  };
}

export function lineColumns(line: LinePrice): LineColumns {
  return {
    count: line.count,
    price_paise: line.pricePaise,
    tax_rate: toHundredths(line.taxRate),
    tax_included: line.taxIncluded ? 1 : 0,
    tax_paise: line.taxPaise,
    discount_paise: line.discountPaise,
    charges_paise: line.chargesPaise,
    charges_tax_paise: line.chargesTaxPaise,
  };
}

export function storedLinePrice(row: LineColumns): LinePrice {
  const taxIncluded = row.tax_included === 1;
  return {
    count: row.count,
    pricePaise: row.price_paise,
    taxRate: row.tax_rate / 100,
    taxIncluded,
    discountPaise: row.discount_paise,
    taxablePaise: taxableValue(row.price_paise * row.count - row.discount_paise, row.tax_paise, taxIncluded),
    taxPaise: row.tax_paise,
    chargesPaise: row.charges_paise,
    chargesTaxPaise: row.charges_tax_paise,
  };
}

export function storedPrice(order: PriceColumns, lines: LineColumns[]): OrderPrice {
  return {
    lines: lines.map(storedLinePrice),
    discountPaise: order.discount_paise,
    deliveryPaise: order.delivery_paise,
    codFeePaise: order.cod_fee_paise,
    roundOffPaise: order.round_off_paise,
    grandTotalPaise: order.total_paise + order.tax_paise,
  };
}

export function storedTerms({ terms }: Pick<Row<'orders'>, 'terms'>): OrderTerms {
  return terms ? (JSON.parse(terms) as OrderTerms) : {};
}

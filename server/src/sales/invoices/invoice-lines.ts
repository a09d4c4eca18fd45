import { lineName } from '@haat/shared-contracts/catalog/variants';
import { groupBy } from '../../platform/database/rows';
import type { Row } from '../../platform/database/tables';
import { storedLinePrice } from '../pricing/stored-price';
import { sumOf, type DocumentLine, type Particulars } from './document';
import { splitInvoiceTax } from './split-tax';

type UnsplitLine = Omit<DocumentLine, 'cgst_paise' | 'sgst_paise' | 'igst_paise' | 'round_off_paise'>;

export function describeLine({ title, options }: Row<'order_lines'>): string {
  return lineName(title, JSON.parse(options) as Record<string, string>);
}

function goodsLine(line: Row<'order_lines'>): UnsplitLine {
  const { position, hsn, count, price_paise, discount_paise, tax_rate, tax_included, tax_paise } = line;
  return {
    ...{ position, hsn, count, price_paise, discount_paise, tax_rate, tax_included, tax_paise },
    description: describeLine(line),
    sku: line.sku ?? '',
    taxable_paise: storedLinePrice(line).taxablePaise,
  };
}

function describeCharges({ delivery_paise, cod_fee_paise }: Row<'orders'>): string {
  if (cod_fee_paise === 0) return 'Delivery charge';
  return delivery_paise === 0 ? 'Cash-on-delivery fee' : 'Delivery charge and cash-on-delivery fee';
}

/** The charges are part of the supply of the goods, so there is a line for each HSN and rate of the goods. */
function chargeLines(order: Row<'orders'>, lines: Row<'order_lines'>[], byHsn: boolean): UnsplitLine[] {
  const charged = lines.filter(({ charges_paise }) => charges_paise > 0);
  const groups = groupBy(charged, ({ hsn, tax_rate }) => (byHsn ? `${hsn} ${tax_rate}` : ''));
  return [...groups.values()].map((group, index) => {
    const [price_paise, tax_paise] = [sumOf(group, 'charges_paise'), sumOf(group, 'charges_tax_paise')];
    return {
      ...{ price_paise, tax_paise, taxable_paise: price_paise - tax_paise },
      ...{ count: 0, discount_paise: 0, tax_included: 1, sku: '' },
      position: lines.length + index,
      description: describeCharges(order),
      hsn: group[0]?.hsn ?? '',
      tax_rate: group[0]?.tax_rate ?? 0,
    };
  });
}

/** The goods, then the charges. The last line also carries the rounding of the cash. */
export function invoiceLines(
  order: Row<'orders'>,
  lines: Row<'order_lines'>[],
  supply: Particulars['supply'],
): DocumentLine[] {
  const all = splitInvoiceTax(
    [...lines.map(goodsLine), ...chargeLines(order, lines, supply !== null)],
    supply,
  );
  const last = all.at(-1);
  if (last) last.round_off_paise += order.round_off_paise;
  return all;
}

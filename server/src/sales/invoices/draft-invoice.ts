import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import { resolveState, type State } from '@haat/shared-contracts/addresses/states';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import type { Db, Row } from '../../platform/database/tables';
import type { Draft, Particulars, Seller } from './document';
import { lastInvoice, withLines } from './documents';
import { readSeller, stateLabel } from './seller';
import { splitInvoiceTax } from './split-tax';

/** What is known towards an order's invoice. */
export interface InvoiceFacts {
  order: Row<'orders'>;
  address: AddressFields;
  lines: Row<'order_lines'>[];
  seller: Seller;
  gstin: string;
  state: State | undefined;
}

/** What an admin settled for an earlier invoice of the order holds for the next. */
export async function readFacts(
  db: Db,
  order: Row<'orders'>,
  documents: Row<'documents'>[],
): Promise<InvoiceFacts> {
  const address = JSON.parse(order.shipping_address) as AddressFields;
  const last = lastInvoice(documents);
  const earlier = last && (await withLines(db, last));
  const settledState = earlier?.particulars.address.state === address.state ? earlier.state_code : '';
  const lines = await db
    .selectFrom('order_lines')
    .selectAll()
    .where('order_id', '=', order.id)
    .orderBy('position')
    .execute();
  return {
    order,
    address,
    lines: lines.map((line, index) => ({ ...line, hsn: line.hsn || (earlier?.lines[index]?.hsn ?? '') })),
    ...(await readSeller(db)),
    state: resolveState(address.state) ?? resolveState(settledState),
  };
}

/** A receipt needs neither a state nor an HSN. */
export function gapsIn({ gstin, state, lines }: InvoiceFacts): {
  state: boolean;
  lines: Row<'order_lines'>[];
} {
  return gstin ? { state: !state, lines: lines.filter(({ hsn }) => !hsn) } : { state: false, lines: [] };
}

export function describeLine({ title, options }: Row<'order_lines'>): string {
  return lineName(title, JSON.parse(options) as Record<string, string>);
}

function supplyTo(state: State, gstin: string): Particulars['supply'] {
  const local = state.utgst ? 'UTGST' : 'SGST';
  return { place: stateLabel(state), taxes: gstin.startsWith(state.code) ? local : 'IGST' };
}

/** The invoice, or a receipt where the shop has no GSTIN. Undefined while the facts have gaps. */
export function draftInvoice(facts: InvoiceFacts): Draft | undefined {
  const gaps = gapsIn(facts);
  if (gaps.state || gaps.lines.length > 0) return undefined;
  const { order, address, seller, gstin } = facts;
  const state = gstin ? facts.state : undefined;
  const supply = state ? supplyTo(state, gstin) : null;
  const lines = facts.lines.map((line) => {
    const { position, hsn, count, price_paise, tax_rate, tax_included, tax_paise } = line;
    return {
      ...{ position, hsn, count, price_paise, tax_rate, tax_included, tax_paise },
      description: describeLine(line),
      sku: line.sku ?? '',
      taxable_paise: price_paise * count - (tax_included ? tax_paise : 0),
    };
  });
  return {
    order_id: order.id,
    kind: supply ? 'invoice' : 'receipt',
    against: null,
    return_id: null,
    gstin,
    state_code: state?.code ?? '',
    particulars: { seller, buyerName: order.buyer_name, address, orderedAt: order.created_at, supply },
    lines: splitInvoiceTax(lines, supply),
  };
}

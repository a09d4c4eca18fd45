import type { AddressFields } from '@haat/shared-contracts/addresses/address';
import { resolveState, type State } from '@haat/shared-contracts/addresses/states';
import type { Db, Row } from '../../platform/database/tables';
import { storedTerms } from '../pricing/stored-price';
import type { Draft, Particulars, Seller } from './document';
import { lastInvoice, withLines } from './documents';
import { describeLine, invoiceLines } from './invoice-lines';
import { readSeller, stateLabel } from './seller';

/** What an order's invoice is drafted from. */
export interface InvoiceSource {
  order: Row<'orders'>;
  address: AddressFields;
  lines: Row<'order_lines'>[];
  seller: Seller;
  gstin: string;
  state: State | undefined;
}

/** Reuses the state and HSNs that an admin gave for an earlier invoice of the order. */
export async function readInvoiceSource(
  db: Db,
  order: Row<'orders'>,
  documents: Row<'documents'>[],
): Promise<InvoiceSource> {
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
  const earlierHsn = (line: Row<'order_lines'>): string =>
    earlier?.lines.find(({ description }) => description === describeLine(line))?.hsn ?? '';
  return {
    order,
    address,
    lines: lines.map((line) => ({ ...line, hsn: line.hsn || earlierHsn(line) })),
    ...(await readSeller(db)),
    state: resolveState(address.state) ?? resolveState(settledState),
  };
}

/** A receipt needs neither a state nor an HSN. */
export function gapsIn({ gstin, state, lines }: InvoiceSource): {
  state: boolean;
  lines: Row<'order_lines'>[];
} {
  return gstin ? { state: !state, lines: lines.filter(({ hsn }) => !hsn) } : { state: false, lines: [] };
}

function supplyTo(state: State, gstin: string): Particulars['supply'] {
  const local = state.utgst ? 'UTGST' : 'SGST';
  return { place: stateLabel(state), taxes: gstin.startsWith(state.code) ? local : 'IGST' };
}

/** The invoice, or a receipt where the shop has no GSTIN. Undefined while a state or an HSN is missing. */
export function draftInvoice(source: InvoiceSource): Draft | undefined {
  const gaps = gapsIn(source);
  if (gaps.state || gaps.lines.length > 0) return undefined;
  const { order, address, seller, gstin } = source;
  const state = gstin ? source.state : undefined;
  const supply = state ? supplyTo(state, gstin) : null;
  const { offer } = storedTerms(order);
  return {
    order_id: order.id,
    kind: supply ? 'invoice' : 'receipt',
    against: null,
    return_id: null,
    gstin,
    buyer_gstin: supply ? order.buyer_gstin : '',
    state_code: state?.code ?? '',
    particulars: {
      seller,
      buyerName: order.business_name || order.buyer_name,
      address,
      orderedAt: order.created_at,
      supply,
      ...(offer && { offer: offer.code ?? offer.title }),
    },
    lines: invoiceLines(order, source.lines, supply),
  };
}

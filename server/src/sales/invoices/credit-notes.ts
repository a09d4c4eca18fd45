import type { Dialect } from '../../platform/database/dialect';
import { groupBy } from '../../platform/database/rows';
import type { Row, Trx } from '../../platform/database/tables';
import type { DocumentLine, Draft, IssuedDocument } from './document';
import { issue, withLines } from './documents';
import { holdForNumber } from './numbering';
import { splitCreditTax } from './split-tax';

/** A credit note copies the seller and the taxes from its invoice, not from today's settings. */
function draftCredit(invoice: IssuedDocument, reason: string, lines: DocumentLine[]): Draft {
  const { order_id, gstin, buyer_gstin, state_code, number, issued_at } = invoice;
  return {
    ...{ order_id, gstin, buyer_gstin, state_code, lines },
    kind: 'credit-note',
    against: number,
    return_id: null,
    particulars: { ...invoice.particulars, credit: { reason, invoicedAt: issued_at } },
  };
}

export async function creditInFull(
  trx: Trx,
  dialect: Dialect,
  row: Row<'documents'>,
  reason: string,
): Promise<void> {
  if (await holdForNumber(trx, dialect, 'credit-note', row.order_id)) return;
  const invoice = await withLines(trx, row);
  await issue(trx, dialect, draftCredit(invoice, reason, invoice.lines));
}

/** A credit note for each of the order's returns that has none among `documents`. */
export async function creditReturns(
  trx: Trx,
  dialect: Dialect,
  row: Row<'documents'>,
  documents: Row<'documents'>[],
): Promise<void> {
  const returned = await trx
    .selectFrom('order_returns')
    .innerJoin('return_lines', 'return_id', 'order_returns.id')
    .select(['return_id', 'position', 'count', 'taxable_paise', 'tax_paise'])
    .where('order_id', '=', row.order_id)
    .orderBy('order_returns.seq')
    .execute();
  if (returned.length === 0) return;

  const invoice = await withLines(trx, row);
  const credited: DocumentLine[] = [];
  for (const [return_id, returnLines] of groupBy(returned, (line) => line.return_id)) {
    const issued = documents.find((document) => document.return_id === return_id);
    if (issued) {
      credited.push(...(await withLines(trx, issued)).lines);
      continue;
    }
    if (await holdForNumber(trx, dialect, 'credit-note', row.order_id)) return;
    const lines = invoice.lines.flatMap((invoiced) => {
      const back = returnLines.find(({ position }) => position === invoiced.position);
      if (!back) return [];
      const earlier = credited.filter(({ position }) => position === invoiced.position);
      const taxes = splitCreditTax(invoiced, invoice.particulars.supply, earlier, back);
      const paid = back.taxable_paise + (invoiced.tax_included ? back.tax_paise : 0);
      const discount_paise = invoiced.price_paise * back.count - paid;
      return [
        { ...invoiced, count: back.count, discount_paise, taxable_paise: back.taxable_paise, ...taxes },
      ];
    });
    credited.push(...lines);
    await issue(trx, dialect, { ...draftCredit(invoice, 'Goods returned', lines), return_id });
  }
}

import { DOCUMENT_NAMES } from '@haat/shared-contracts/invoices/document-kinds';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { HAIRLINE, MUTED, Paper, SHADE } from '../../../platform/pdf/paper';
import { INK, type Text } from '../../../platform/pdf/text';
import { sumOf, totalPaise, type IssuedDocument } from '../document';
import { listedPaise, printLines, printRates, rupees, taxesOf } from './line-tables';
import { addressLines, dateOf, label, named, note } from './parts';

function printHead(paper: Paper, document: IssuedDocument): Promise<void> {
  const { seller } = document.particulars;
  const from: Text[] = [
    { text: seller.shopName, size: 16, bold: true },
    { text: seller.legalName === seller.shopName ? '' : seller.legalName, bold: true },
    { text: seller.address },
    { text: named('State', seller.state) },
    { text: named('GSTIN', document.gstin), bold: true },
    note(seller.contact),
  ];
  const title: Text[] = [
    { text: DOCUMENT_NAMES[document.kind].toUpperCase(), size: 16, bold: true },
    { text: `No. ${document.number}`, size: 10, bold: true },
    { text: `Date: ${dateOf(document.issued_at)}`, size: 10 },
    note(document.kind === 'invoice' ? 'Original for recipient' : ''),
  ];
  return paper.row([{ texts: from }, { texts: title, width: 190, align: 'right' }], {
    rule: INK,
    padding: 8,
  });
}

function printParties(paper: Paper, document: IssuedDocument): Promise<void> {
  const { particulars, order_id, against, buyer_gstin } = document;
  const { buyerName, address, orderedAt, supply, credit, offer } = particulars;
  const party = (heading: string, name: string): Text[] => [
    label(heading),
    { text: name, size: 10, bold: true },
    { text: addressLines(address) },
  ];
  const facts = [
    `Order: ${orderReference(order_id)} of ${dateOf(orderedAt)}`,
    credit ? `Against: ${against} of ${dateOf(credit.invoicedAt)}` : 'Payment: Cash on delivery',
    named('Offer', offer ?? ''),
    named('Reason', credit?.reason ?? ''),
    supply ? `Place of supply: ${supply.place}\nTax payable on reverse charge: No` : '',
  ];
  return paper.row(
    [
      { texts: [...party('Billed to', buyerName), { text: named('GSTIN', buyer_gstin), bold: true }] },
      {
        texts: [
          ...party('Delivered to', address.name || buyerName),
          { text: named('Mobile', address.mobile) },
        ],
      },
      { texts: [label('Details'), { text: facts.join('\n') }], width: 190 },
    ],
    { padding: 10 },
  );
}

function subtotalsOf(document: IssuedDocument): [string, number][] {
  const { lines, taxable_paise, tax_paise, round_off_paise } = document;
  const roundOff: [string, number][] = round_off_paise === 0 ? [] : [['Round off', round_off_paise]];
  if (document.particulars.supply) {
    const taxes = taxesOf(document).map(({ name, key }): [string, number] => [name, sumOf(lines, key)]);
    return [['Taxable value', taxable_paise], ...taxes, ...roundOff];
  }
  const listed = lines.reduce((sum, line) => sum + listedPaise(line), 0);
  const added = taxable_paise + tax_paise - listed;
  const below: [string, number][] = added === 0 ? roundOff : [['Tax', added], ...roundOff];
  return below.length === 0 ? [] : [['Subtotal', listed], ...below];
}

/** The totals and the signature stay on one page. */
async function printFoot(paper: Paper, document: IssuedDocument): Promise<void> {
  const { seller, supply, credit } = document.particulars;
  const sum = (name: string, paise: number, style: Partial<Text>): Parameters<Paper['row']>[0] => [
    { texts: [{ text: name, ...style }], align: 'right' },
    { texts: [{ text: rupees(paise), shrink: true, ...style }], width: 120, align: 'right' },
  ];
  // The round-off takes one more row.
  const keep = document.round_off_paise === 0 ? 160 : 176;
  paper.space(8);
  for (const [index, [name, paise]] of subtotalsOf(document).entries()) {
    await paper.row(sum(name, paise, { size: 9 }), { padding: 1.5, keep: index === 0 ? keep : 0 });
  }
  paper.space(4);
  const total = totalPaise(document);
  await paper.row(sum(credit ? 'Total credited' : 'Total', total, { size: 12, bold: true }), {
    fill: SHADE,
    keep: 90,
  });

  paper.space(10);
  const remark = supply ? '' : 'This is not a tax invoice, and gives no input tax credit.';
  await paper.row([
    { texts: [note(remark)] },
    { texts: [{ text: `For ${seller.legalName}`, bold: true }], width: 240, align: 'right' },
  ]);
  paper.space(30);
  const signatory = { text: 'Authorised Signatory', color: MUTED };
  await paper.row([{ texts: [signatory], align: 'right' }], { rule: HAIRLINE });
}

function titleOf({ kind, number }: IssuedDocument): string {
  return `${DOCUMENT_NAMES[kind]} ${number}`;
}

/** Starts on a new page. Reads nothing but the document, so it prints the same however the shop has changed. */
export function addDocument(paper: Paper, document: IssuedDocument): Promise<void> {
  return paper.section(`${titleOf(document)} · Order ${orderReference(document.order_id)}`, async () => {
    await printHead(paper, document);
    await printParties(paper, document);
    await printLines(paper, document);
    await printRates(paper, document);
    await printFoot(paper, document);
  });
}

export async function printDocument(document: IssuedDocument): Promise<Buffer> {
  const paper = new Paper(titleOf(document), document.issued_at);
  await addDocument(paper, document);
  return paper.finish();
}

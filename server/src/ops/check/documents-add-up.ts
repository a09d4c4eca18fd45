import { sql } from 'kysely';
import type { CheckContext } from './rule';

/** Each fault, and the query that finds the numbers of the documents that have it. */
const FAULTS = {
  'differs from the sum of its lines': sql<{ number: string }>`
    select number from documents left join document_lines as line on document_id = id
    group by id, number, documents.taxable_paise, documents.tax_paise, documents.round_off_paise
    having count(document_id) = 0
      or documents.taxable_paise <> sum(line.taxable_paise) or documents.tax_paise <> sum(line.tax_paise)
      or documents.round_off_paise <> sum(line.round_off_paise)`,

  "has a line whose GST differs from the line's tax": sql<{ number: string }>`
    select distinct number from documents join document_lines as line on document_id = id
    where cgst_paise + sgst_paise + igst_paise <> case when gstin = '' then 0 else line.tax_paise end`,

  // An order's lines can change once its invoice has been credited in full.
  "differs from its order's total or tax": sql<{ number: string }>`
    select number from documents join orders on orders.id = order_id
    where against is null
      and (taxable_paise + orders.round_off_paise <> total_paise
        or documents.tax_paise + documents.round_off_paise - orders.round_off_paise <> orders.tax_paise)
      and not exists (
        select 1 from documents as credit
        where credit.order_id = orders.id and credit.against = documents.number and credit.return_id is null
      )`,

  'differs from the invoice that it credits in full': sql<{ number: string }>`
    select credit.number from documents as credit join documents as invoice on invoice.number = credit.against
    where credit.return_id is null
      and (credit.taxable_paise <> invoice.taxable_paise or credit.tax_paise <> invoice.tax_paise
        or credit.round_off_paise <> invoice.round_off_paise)`,

  'is credited with more than it charged': sql<{ number: string }>`
    select distinct coalesce(against, number) as number
    from documents join document_lines as line on document_id = id
    group by coalesce(against, number), position
    having ${sql.join(
      ['count', 'taxable_paise', 'tax_paise', 'cgst_paise', 'sgst_paise'].map(
        (column) => sql`sum(case when against is null then 1 else -1 end * ${sql.ref(`line.${column}`)}) < 0`,
      ),
      sql` or `,
    )}`,
};

export async function documentsAddUp({ db }: CheckContext): Promise<string[]> {
  const faults: string[][] = [];
  for (const [fault, query] of Object.entries(FAULTS)) {
    const { rows } = await query.execute(db);
    faults.push(rows.map(({ number }) => `Document ${number} ${fault}.`).sort());
  }
  return faults.flat();
}

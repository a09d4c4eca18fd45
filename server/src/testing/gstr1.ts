import { parse } from 'csv-parse/sync';
import type { InvoicingShop } from './invoicing';

/** A GSTR-1 file's rows, by header. `query` names the period. */
export async function gstr1Rows(
  t: InvoicingShop,
  section: string,
  query: string,
): Promise<Record<string, string>[]> {
  const { statusCode, body } = await t.file(`/api/documents/gstr1?section=${section}&${query}`);
  if (statusCode !== 200) throw new Error(body);
  return parse(body, { columns: true });
}

import type { Readable } from 'node:stream';
import type { Gstr1Section } from '@haat/shared-contracts/invoices/gstr1-sections';
import type { Db } from '../../platform/database/tables';
import { invalid } from '../../platform/errors/refusal';
import { writeCsv } from '../../platform/tabular/write-csv';
import { NEW_SECTION } from './gstr1-sections';
import type { Period } from './period';
import { documentsIn } from './period-documents';

/** A return belongs to one GSTIN, so `gstin` must be given if the shop used several in the period. */
export async function gstr1File(
  db: Db,
  period: Period,
  name: Gstr1Section,
  gstin?: string,
): Promise<Readable> {
  const section = NEW_SECTION[name]();
  const used = new Set<string>();
  for await (const entry of documentsIn(db, period)) {
    if (!entry.supply) continue;
    used.add(entry.gstin);
    if (!gstin || entry.gstin === gstin) section.add(entry);
  }
  if (gstin ? used.size > 0 && !used.has(gstin) : used.size > 1) {
    throw invalid('gstin', `gstin must be one that the shop used in that period: ${[...used].join(', ')}`);
  }
  // A program that finds columns by name could take a byte order mark for a part of the first.
  return writeCsv([section.header, ...section.rows()], { forProgram: true, byteOrderMark: false });
}

/** The modules in print/ are imported on first use, as PDFKit would slow every start. */

import type { FastifyReply } from 'fastify';
import type { Db, Row } from '../../platform/database/tables';
import { getOrder, type Actor } from '../orders/orders';
import { withLines } from './documents';
import { readSeller } from './seller';

export function asPdfDownload(reply: FastifyReply, name: string, pdf: Buffer): Buffer {
  reply.type('application/pdf').header('content-disposition', `attachment; filename="${name}.pdf"`);
  return pdf;
}

export async function sendDocument(db: Db, reply: FastifyReply, row: Row<'documents'>): Promise<Buffer> {
  const { printDocument } = await import('./print/print-document');
  return asPdfDownload(reply, row.number, await printDocument(await withLines(db, row)));
}

export async function sendSlips(db: Db, reply: FastifyReply, ids: string[], actor: Actor): Promise<Buffer> {
  const orders = [];
  for (const id of new Set(ids)) orders.push(await getOrder(db, id, actor));
  const { seller } = await readSeller(db);
  const { printSlips } = await import('./print/print-slips');
  return asPdfDownload(reply, 'packing-slips', await printSlips(seller, orders));
}

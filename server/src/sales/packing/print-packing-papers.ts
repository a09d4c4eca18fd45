import { Paper } from '../../platform/pdf/paper';
import { addDocument } from '../invoices/print/print-document';
import { addSlip } from '../invoices/print/print-slips';
import type { PackingBatch } from './packing-batch';
import { printPickList } from './print-pick-list';

/** Each invoice follows its order's slip, so the pile comes off the printer in packing order. */
export async function printPackingPapers(batch: PackingBatch): Promise<Buffer> {
  const paper = new Paper('Packing papers', Date.now());
  await paper.section('Pick list', () => printPickList(paper, batch));
  for (const { order, invoice } of batch.parcels) {
    await addSlip(paper, batch.seller, order);
    if (invoice) await addDocument(paper, invoice);
  }
  return paper.finish();
}

import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient } from '@haat/shared-contracts/browser/query';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import {
  downloadPackingPapers,
  invoiceForPacking,
  type PackingOutcome,
} from '@haat/shared-contracts/packing/calls';
import { counted } from '@haat/shared-contracts/text/counted';
import { download } from '@haat/shared-ui/controls/download-button';
import { PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { bus } from '../bus';
import { ConfirmButton } from '../confirm-button';
import { useMay } from '../use-may';

/** The pick list names every such order, so a notice needs only a few. */
const MAX_NAMED = 5;

function listReferences(ids: string[]): string {
  const more = ids.length > MAX_NAMED ? ` and ${ids.length - MAX_NAMED} more` : '';
  return ids.slice(0, MAX_NAMED).map(orderReference).join(', ') + more;
}

function showOutcome({ invoiced, held, refused }: PackingOutcome): void {
  const problems = [
    held.length > 0 && `No invoice yet for ${listReferences(held)}: see On Hold, under Invoices.`,
    refused.length > 0 && `Left out as no longer open: ${listReferences(refused.map(({ _id }) => _id))}.`,
  ].filter(Boolean);
  bus.send(
    'notice:show',
    problems.length > 0
      ? { kind: 'error', text: problems.join(' ') }
      : { kind: 'success', text: `The papers for ${counted(invoiced.length, 'order')} are ready to print` },
  );
}

async function pack(ids: string[]): Promise<void> {
  const outcome = (
    await callApi(invoiceForPacking, { body: { orders: ids }, basedOn: undefined, timeout: 0 })
  )?.data;
  if (!outcome) return;
  await download(downloadPackingPapers, { query: { orders: ids.join() } }, 'packing-papers.pdf');
  showOutcome(outcome);
}

/** Issues the orders' invoices, and saves one PDF of a pick list, slips and invoices. */
export function PackOrders({ ids, children }: { ids: string[]; children: string }): ReactNode {
  const may = useMay();
  const queries = useQueryClient();
  const { mutate, isPending } = useMutation({
    mutationFn: pack,
    meta: { failureNotice: 'Unable to make the packing papers' },
    onSettled: () =>
      Promise.all(['orders', 'documents'].map((topic) => queries.invalidateQueries({ queryKey: [topic] }))),
  });
  if (!may(invoiceForPacking)) return null;
  return (
    <ConfirmButton
      busy={isPending}
      dialog={{
        title: `Pack ${counted(ids.length, 'order')}?`,
        text: 'You get one PDF: a pick list, then each order’s slip and invoice. An order that has no invoice gets it now. If it is changed or cancelled later, a credit note undoes that invoice.',
        tone: 'primary',
        confirmLabel: 'Invoice and Download',
      }}
      onConfirm={() => mutate(ids)}
    >
      <PackageCheck size={18} />
      {children}
    </ConfirmButton>
  );
}

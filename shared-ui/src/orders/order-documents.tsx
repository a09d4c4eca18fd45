import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { downloadDocument, getOrderDocuments } from '@haat/shared-contracts/invoices/calls';
import { DOCUMENT_NAMES } from '@haat/shared-contracts/invoices/document-kinds';
import type { OrderDocument, OrderPapers } from '@haat/shared-contracts/invoices/documents';
import type { Order } from '@haat/shared-contracts/orders/order';
import { STATUS_RULES } from '@haat/shared-contracts/orders/order-status';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../controls/download-button';
import { Panel } from '../layout/panel';
import { Price } from '../price';
import { Waiting } from '../states/waiting';
import styles from './order-documents.module.css';

/** Read again whenever the order has changed. */
export function useOrderPapers(order: Order): UseQueryResult<OrderPapers> {
  return useQuery({
    queryKey: ['orders', 'shared-ui', 'documents', order._id, order.__v],
    async queryFn({ signal }) {
      const reply = await callApi(getOrderDocuments, { params: { orderId: order._id }, signal });
      return reply?.data ?? { documents: [], pending: null, creditNoteWaits: false };
    },
  });
}

/** The date that the document prints, which is India's. */
export function IssuedOn({ document: { issuedAt } }: { document: OrderDocument }): ReactNode {
  return (
    <time dateTime={issuedAt} className="text-nowrap">
      {new Date(issuedAt).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'Asia/Kolkata' })}
    </time>
  );
}

export function DocumentDownload({ document }: { document: OrderDocument }): ReactNode {
  return (
    <DownloadButton
      className="btn-sm text-nowrap"
      call={downloadDocument}
      params={{ orderId: document.orderId, documentId: document._id }}
      fileName={`${document.number}.pdf`}
      aria-label={`Download PDF of ${DOCUMENT_NAMES[document.kind]} ${document.number}`}
    >
      <Download size={16} /> PDF
    </DownloadButton>
  );
}

function noteFor(order: Order, { documents, pending, creditNoteWaits }: OrderPapers): string | undefined {
  if (pending) return 'The invoice is being prepared, and will appear here.';
  if (creditNoteWaits) return 'A credit note is being prepared, and will appear here.';
  if (documents.length > 0) return undefined;
  return STATUS_RULES[order.orderStatus].holdsStock
    ? 'The invoice or receipt appears here once the order is dispatched.'
    : 'This order was closed without an invoice.';
}

function Papers({ order, papers }: { order: Order; papers: OrderPapers }): ReactNode {
  const remark = noteFor(order, papers);
  return (
    <div className={styles.papers}>
      {papers.documents.length > 0 && (
        <ul>
          {papers.documents.map((document) => (
            <li key={document._id}>
              <div>
                <strong>{DOCUMENT_NAMES[document.kind]}</strong>{' '}
                <span className="text-nowrap">{document.number}</span>
                <p>
                  <IssuedOn document={document} /> · <Price rupees={document.grandTotal} />
                </p>
                {document.against && <p>Against {document.against}</p>}
              </div>
              <DocumentDownload document={document} />
            </li>
          ))}
        </ul>
      )}
      {remark && <p>{remark}</p>}
    </div>
  );
}

export function OrderDocuments({ order }: { order: Order }): ReactNode {
  const query = useOrderPapers(order);
  return (
    <Panel title="Documents">
      {query.data && <Papers order={order} papers={query.data} />}
      {!query.data && <Waiting query={query} />}
    </Panel>
  );
}

import { Link } from '@haat/shared-contracts/browser/router';
import { formatRupees } from '@haat/shared-contracts/money';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { describeRequestLines } from '@haat/shared-contracts/returns/describe-request';
import type { ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import type { ReactNode } from 'react';
import { When } from '../when';
import { ReturnPhoto } from './return-photo';
import styles from './returns.module.css';

interface RequestSummaryProps {
  request: ReturnRequest;
  /** Where the viewer can open the replacement order. */
  linkTo: (orderId: string) => { to: string; state?: object };
}

export function RequestSummary({ request, linkTo }: RequestSummaryProps): ReactNode {
  const { _id, orderId, kind, state, reason, note, upiId, answer, replacementId, refund } = request;
  return (
    <div className={styles.summary}>
      <strong>{`${kind === 'return' ? 'Return' : 'Exchange'} ${state}`}</strong>
      <span>{describeRequestLines(request).join('\n')}</span>
      <span className="text-body-secondary">
        {note ? `${reason}: ${note}` : reason}
        <br />
        Asked on <When at={request.createdAt} />
      </span>
      {upiId && <span>UPI ID: {upiId}</span>}
      {answer && <span>The shop says: {answer}</span>}
      {refund && refund.paid > 0 && <strong>Refund paid: {formatRupees(refund.paid)}</strong>}
      {refund && refund.owed > 0 && <strong>Refund due: {formatRupees(refund.owed)}</strong>}
      {replacementId && (
        <Link {...linkTo(replacementId)} className="btn btn-outline-primary btn-sm">
          Replacement Order {orderReference(replacementId)}
        </Link>
      )}
      {request.hasPhoto && <ReturnPhoto orderId={orderId} requestId={_id} />}
    </div>
  );
}

/** An order's requests, one under another. */
export function RequestList(props: {
  requests: ReturnRequest[];
  children: (request: ReturnRequest) => ReactNode;
}): ReactNode {
  return (
    <ul className={styles.requests}>
      {props.requests.map((request) => (
        <li key={request._id}>{props.children(request)}</li>
      ))}
    </ul>
  );
}

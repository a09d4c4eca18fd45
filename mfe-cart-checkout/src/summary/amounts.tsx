import { reasonOf } from '@haat/shared-contracts/browser/http';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { formatRupees, totalsOf, WAIVED_DELIVERY_RUPEES } from '@haat/shared-contracts/money';
import { shortRupees } from '@haat/shared-contracts/offers/describe-offer';
import { adjustmentRows, allTax } from '@haat/shared-contracts/pricing/amount-rows';
import type { Quote } from '@haat/shared-contracts/pricing/quote';
import { shortDate } from '@haat/shared-contracts/text/short-date';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import type { FailedQuery } from '@haat/shared-ui/states/load-failure';
import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckedLine } from '../cart/line-problems';
import type { Quoted } from '../offers/use-quote';
import styles from './summary.module.css';

const UNKNOWN = '…';

/** Undefined while only the server knows it. */
export function grandTotalOf(lines: CheckedLine[], { status, quote }: Quoted): number | undefined {
  if (status === 'plain') return totalsOf(lines.filter((line) => !line.gone)).grandTotal;
  return status === 'ready' ? quote.grandTotal : undefined;
}

export function GrandTotal({ lines, quoted }: AmountsProps): ReactNode {
  const grandTotal = grandTotalOf(lines, quoted);
  return grandTotal === undefined ? UNKNOWN : formatRupees(grandTotal);
}

function Row({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function signed(rupees: number): string {
  return rupees < 0 ? `−${formatRupees(-rupees)}` : formatRupees(rupees);
}

function DeliveryRow({ rupees }: { rupees: number }): ReactNode {
  const waived = shopFacts().store.delivery?.fee ?? WAIVED_DELIVERY_RUPEES;
  if (rupees > 0) return <Row label="Delivery Charges">{formatRupees(rupees)}</Row>;
  return (
    <Row label="Delivery Charges">
      {waived > 0 && <s className="text-body-secondary">{formatRupees(waived)}</s>}{' '}
      <strong className="text-success">Free</strong>
    </Row>
  );
}

function PlainRows({ lines, known }: { lines: CheckedLine[]; known: boolean }): ReactNode {
  const { total, tax } = totalsOf(lines.filter((line) => !line.gone));
  return (
    <>
      <Row label={lines.some((line) => line.taxIncluded) ? 'Total Before Tax' : 'Total'}>
        {known ? formatRupees(total) : UNKNOWN}
      </Row>
      <Row label="Tax">{known ? formatRupees(tax) : UNKNOWN}</Row>
      {known ? <DeliveryRow rupees={0} /> : <Row label="Delivery Charges">{UNKNOWN}</Row>}
    </>
  );
}

/** They add up to the grand total, so tax that the prices include has no row. */
function QuotedRows({ quote }: { quote: Quote }): ReactNode {
  const { discount, charges } = adjustmentRows({ ...quote, delivery: 0 });
  return (
    <>
      <Row label="Total">{formatRupees(quote.subtotal)}</Row>
      {discount.map(([label, rupees]) => (
        <Row key={label} label={label}>
          <span className="text-success">{signed(rupees)}</span>
        </Row>
      ))}
      {!includesTax(quote) && <Row label="Tax">{formatRupees(quote.tax)}</Row>}
      <DeliveryRow rupees={quote.delivery} />
      {charges.map(([label, rupees]) => (
        <Row key={label} label={label}>
          {signed(rupees)}
        </Row>
      ))}
    </>
  );
}

function includesTax({ lines }: Quote): boolean {
  return lines.some((line) => line.taxIncluded);
}

function QuoteNotes({ quote }: { quote: Quote }): ReactNode {
  const { addForFreeDelivery, deliveryDate, dependsOnPinCode } = quote;
  return (
    <>
      {includesTax(quote) && allTax(quote) > 0 && (
        <p className={styles.note}>Includes {formatRupees(allTax(quote))} of tax.</p>
      )}
      {dependsOnPinCode && <p className={styles.note}>The delivery charge depends on your PIN code.</p>}
      {deliveryDate && <p className={styles.note}>Expected by {shortDate(deliveryDate)}.</p>}
      {addForFreeDelivery !== null && (
        <p className={styles.freeDelivery}>
          <Truck size={18} />
          Add {shortRupees(addForFreeDelivery)} more for free delivery
        </p>
      )}
    </>
  );
}

export function QuoteFailure({ query }: { query: FailedQuery }): ReactNode {
  return (
    <div className="alert alert-danger m-0">
      <p role="alert" className="mb-2">
        The total did not load. {reasonOf(query.error)}
      </p>
      <BusyButton
        busy={query.isFetching}
        variant="outline-secondary"
        className="btn-sm"
        onClick={() => query.refetch()}
      >
        Retry
      </BusyButton>
    </div>
  );
}

interface AmountsProps {
  lines: CheckedLine[];
  quoted: Quoted;
}

export function Amounts({ lines, quoted }: AmountsProps): ReactNode {
  const { status, quote } = quoted;
  return (
    <>
      <dl className={styles.amounts} aria-busy={status === 'waiting'}>
        {quote ? <QuotedRows quote={quote} /> : <PlainRows lines={lines} known={status === 'plain'} />}
        <div className={styles.grandTotal}>
          <dt>Grand Total</dt>
          <dd aria-live="polite">
            <GrandTotal lines={lines} quoted={quoted} />
          </dd>
        </div>
      </dl>
      {quote && <QuoteNotes quote={quote} />}
    </>
  );
}

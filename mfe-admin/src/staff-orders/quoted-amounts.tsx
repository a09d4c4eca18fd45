import { reasonOf } from '@haat/shared-contracts/browser/http';
import type { UseQueryResult } from '@haat/shared-contracts/browser/query';
import { adjustmentRows, type AmountRow } from '@haat/shared-contracts/pricing/amount-rows';
import type { Amounts } from '@haat/shared-contracts/pricing/amounts';
import { AmountList } from '@haat/shared-ui/orders/amount-list';
import { useEffect, type ReactNode, type RefObject } from 'react';

/** The grand total on screen, which the form sends as a cross-check. Undefined while it is out of date. */
export type ShownTotal = RefObject<number | undefined>;

export function QuotedAmounts({
  quote,
  total,
}: {
  quote: UseQueryResult<Amounts | null>;
  total: ShownTotal;
}): ReactNode {
  useEffect(() => {
    total.current = quote.isPlaceholderData ? undefined : quote.data?.grandTotal;
  });
  if (quote.isError) {
    return (
      <p className="alert alert-danger" role="alert">
        {reasonOf(quote.error)}
      </p>
    );
  }
  const amounts = quote.data;
  if (!amounts) return null;
  const { discount, charges } = adjustmentRows(amounts);
  const tax: AmountRow[] = amounts.subtotal === amounts.total ? [['Tax', amounts.tax]] : [];
  const rows: AmountRow[] = [
    ['Items', amounts.subtotal],
    ...discount,
    ...tax,
    ...charges,
    ['Cash to Collect', amounts.grandTotal],
  ];
  return (
    <div className="mb-3" aria-busy={quote.isPlaceholderData}>
      <AmountList rows={rows} />
    </div>
  );
}

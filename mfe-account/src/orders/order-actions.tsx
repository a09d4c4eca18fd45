import { Link } from '@haat/shared-contracts/browser/router';
import type { CartChanged } from '@haat/shared-contracts/events';
import { PATHS } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import type { OrderDetails } from '@haat/shared-ui/orders/get-order';
import { RotateCw } from 'lucide-react';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { bus } from '../bus';
import { CancelOrder } from './cancel-order';
import { useOrderAgain, type Reorder } from './order-again';

/** A sentence for each item whose count in the cart differs: the cart may be full, or have held more already. */
function useCartDifferences(items: Reorder['items']): string[] {
  const [lines, setLines] = useState<CartChanged['lines']>();
  useLayoutEffect(() => bus.subscribe('cart:changed', (cart) => setLines(cart.lines)), []);
  if (!lines) return [];
  return items.flatMap(({ variantId, title, variantName, count }) => {
    const name = variantName ? `${title} (${variantName})` : title;
    const held = lines.find((line) => line.variantId === variantId)?.count;
    if (held === undefined) return `${name} is not in your cart.`;
    return held === count ? [] : `Your cart has ${held} of ${name}, not ${count}.`;
  });
}

function Outcome({ items, changes: shopChanges }: Reorder): ReactNode {
  const changes = [...shopChanges, ...useCartDifferences(items)];
  const some = changes.length > 0 ? 'Some things differ from this order:' : 'Everything is still available.';
  return (
    <div className={`alert alert-${changes.length > 0 ? 'warning' : 'success'} d-grid gap-2 mt-3 mb-0`}>
      <strong>{items.length > 0 ? some : 'Nothing from this order can be bought just now.'}</strong>
      {changes.length > 0 && (
        <ul className="mb-0 text-break">
          {changes.map((change, index) => (
            <li key={index}>{change}</li>
          ))}
        </ul>
      )}
      {items.length > 0 && (
        <Link to={PATHS.cart} className="btn btn-primary me-auto">
          Go to Cart
        </Link>
      )}
    </div>
  );
}

export function OrderActions({ details }: { details: OrderDetails }): ReactNode {
  const again = useOrderAgain(details.order);
  return (
    <>
      <div className="d-flex flex-wrap gap-2 mt-3">
        <BusyButton variant="outline-primary" busy={again.isPending} onClick={() => again.mutate()}>
          <RotateCw size={18} />
          Order Again
        </BusyButton>
        <CancelOrder details={details} />
      </div>
      <div role="status">{again.data && <Outcome {...again.data} />}</div>
    </>
  );
}

import { Link } from '@haat/shared-contracts/browser/router';
import { useSession } from '@haat/shared-contracts/browser/session';
import { PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { useRef, type ReactNode } from 'react';
import { openAttempt } from '../checkout/order-attempt';
import { UnconfirmedOrder } from '../checkout/unconfirmed-order';
import { useCartSync } from '../saved-cart/use-cart-sync';
import { Summary, WithSummary } from '../summary/summary';
import { CartTable } from './cart-table';
import { EmptyCart } from './empty-cart';
import { checkLines } from './line-problems';
import { useCart, useCartOwner } from './use-cart';
import { useTodaysFacts } from './use-todays-facts';

function CheckoutLink({ blocked }: { blocked: boolean }): ReactNode {
  if (!blocked) {
    return (
      <Link to={PATHS.checkout} className="btn btn-primary">
        Checkout
      </Link>
    );
  }
  return (
    <>
      <p className="alert alert-warning m-0">Remove or reduce the marked items to check out.</p>
      <button type="button" className="btn btn-primary" disabled>
        Checkout
      </button>
    </>
  );
}

function CartContents({ owner, onRemoved }: { owner: string; onRemoved: () => void }): ReactNode {
  const cart = useCart(owner);
  const sync = useCartSync(owner, { alwaysSave: false });
  useTodaysFacts(owner);

  if (cart.lines.length === 0) {
    if (sync.isPending) return <Loading />;
    return sync.isError ? <LoadFailure query={sync} /> : <EmptyCart />;
  }
  const lines = checkLines(cart);
  return (
    <WithSummary>
      <div>
        {openAttempt(cart) && <UnconfirmedOrder />}
        <CartTable owner={owner} lines={lines} onRemoved={onRemoved} />
      </div>
      <Summary lines={lines}>
        <CheckoutLink blocked={lines.some((line) => line.problem)} />
        <Link to={SHOP_PATH} className="btn btn-outline-secondary">
          Continue Shopping
        </Link>
      </Summary>
    </WithSummary>
  );
}

export default function CartPage(): ReactNode {
  const owner = useCartOwner();
  const { status } = useSession();
  // A removed line takes its button along, so the keyboard's focus needs somewhere to go.
  const contents = useRef<HTMLDivElement>(null);
  const keepFocus = (): void => contents.current?.focus({ preventScroll: true });
  return (
    <Page title="Your Cart">
      {status === 'unreachable' && (
        <p className="alert alert-warning" role="status">
          Your saved cart cannot be reached just now. Anything you add will join it once the shop answers.
        </p>
      )}
      <div ref={contents} tabIndex={-1}>
        {owner ? <CartContents key={owner} owner={owner} onRemoved={keepFocus} /> : <Loading />}
      </div>
    </Page>
  );
}

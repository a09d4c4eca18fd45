import { Link } from '@haat/shared-contracts/browser/router';
import { useSession } from '@haat/shared-contracts/browser/session';
import { Slot } from '@haat/shared-contracts/browser/slot';
import { PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import type { CartSummaryProps } from '@haat/shared-contracts/slots';
import { Page } from '@haat/shared-ui/layout/page';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { Removed } from '@haat/shared-ui/states/removed';
import { useRef, type ReactNode } from 'react';
import { openAttempt } from '../checkout/order-attempt';
import { UnconfirmedOrder } from '../checkout/unconfirmed-order';
import { OffersPanel } from '../offers/offers-panel';
import { useQuote } from '../offers/use-quote';
import { useCartSync } from '../saved-cart/use-cart-sync';
import { QuoteFailure } from '../summary/amounts';
import { Summary, WithSummary } from '../summary/summary';
import { AlreadyOrdered } from './already-ordered';
import { nameOf } from './cart';
import styles from './cart-page.module.css';
import { CartTable } from './cart-table';
import { acceptCartChanges } from './change-cart';
import { EmptyCart } from './empty-cart';
import { changedLines, LineChanges } from './line-changes';
import { checkLines } from './line-problems';
import { useCart, useCartOwner } from './use-cart';
import { useCartRefresh } from './use-cart-refresh';
import { useCartRows } from './use-cart-rows';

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

function CartContents({ owner, keepFocus }: { owner: string; keepFocus: () => void }): ReactNode {
  const cart = useCart(owner);
  const sync = useCartSync(owner, { alwaysSave: false });
  const { rows, remove, undo } = useCartRows(owner, cart);
  const quoted = useQuote(owner, cart);
  useCartRefresh(owner);

  function putBack(variantId: string): void {
    undo(variantId);
    keepFocus();
  }

  function accept(): void {
    acceptCartChanges(owner);
    keepFocus();
  }

  if (cart.lines.length === 0) {
    if (rows.length === 0 && sync.isPending) return <Loading />;
    if (rows.length === 0 && sync.isError) return <LoadFailure query={sync} />;
    return (
      <>
        <AlreadyOrdered cart={cart} />
        <div className={styles.removed}>
          {rows.map((row) => (
            <Removed key={row.variantId} name={nameOf(row)} onUndo={() => putBack(row.variantId)} />
          ))}
        </div>
        <EmptyCart />
      </>
    );
  }
  const lines = checkLines(cart);
  const slotProps: CartSummaryProps = {
    lines: lines.map(({ productId, variantId, count, price }) => ({ productId, variantId, count, price })),
  };
  return (
    <WithSummary>
      <div>
        {openAttempt(cart) && <UnconfirmedOrder />}
        <AlreadyOrdered cart={cart} />
        <LineChanges lines={changedLines(lines)}>
          <button type="button" className="btn btn-outline-secondary btn-sm" onClick={accept}>
            Got it
          </button>
        </LineChanges>
        <CartTable owner={owner} rows={rows} remove={remove} undo={putBack} />
        <OffersPanel owner={owner} coupon={cart.coupon} quoted={quoted} className="mt-3" />
      </div>
      <Summary lines={lines} quoted={quoted}>
        {quoted.status === 'failed' && <QuoteFailure query={quoted.query} />}
        <CheckoutLink blocked={lines.some((line) => line.problem)} />
        <Link to={SHOP_PATH} className="btn btn-outline-secondary">
          Continue Shopping
        </Link>
        <Slot name="cart.summary" props={slotProps} />
      </Summary>
    </WithSummary>
  );
}

export default function CartPage(): ReactNode {
  const owner = useCartOwner();
  const { status } = useSession();
  // Takes the keyboard's focus when a pressed button disappears.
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
        {owner ? <CartContents key={owner} owner={owner} keepFocus={keepFocus} /> : <Loading />}
      </div>
    </Page>
  );
}

import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { shortRupees } from '@haat/shared-contracts/offers/describe-offer';
import { normalizeCode } from '@haat/shared-contracts/offers/offer-rules';
import type { Quote } from '@haat/shared-contracts/pricing/quote';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useKeepFocus } from '@haat/shared-ui/orders/use-keep-focus';
import { BadgeCheck, CircleAlert, Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { updateCart } from '../cart/cart-store';
import { CodeField } from './code-field';
import styles from './offers.module.css';
import type { Quoted } from './use-quote';

interface RowProps {
  tone: 'applied' | 'refused' | 'open';
  action?: ReactNode;
  children: ReactNode;
}

const ICONS = { applied: BadgeCheck, refused: CircleAlert, open: Tag };

function Row({ tone, action, children }: RowProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={styles.row} data-tone={tone}>
      <Icon size={20} />
      <p>{children}</p>
      {action}
    </div>
  );
}

function RowButton({ verb, code, onClick }: { verb: string; code: string; onClick: () => void }): ReactNode {
  return (
    <button type="button" className="btn btn-link" aria-label={`${verb} ${code}`} onClick={onClick}>
      {verb}
    </button>
  );
}

function Applied({ offer, action }: { offer: NonNullable<Quote['offer']>; action?: ReactNode }): ReactNode {
  return (
    <Row tone="applied" action={action}>
      <strong>{offer.code ?? 'Offer'} applied</strong>
      {offer.title}.{offer.saved > 0 && ` You save ${shortRupees(offer.saved)}.`}
    </Row>
  );
}

/** What became of the shopper's code. One that was refused stays in the cart, and applies again once it can. */
function GivenCode({
  code,
  quoted,
  onRemove,
}: {
  code: string;
  quoted: Quoted;
  onRemove: () => void;
}): ReactNode {
  const { offer, refusedCoupon } = quoted.quote ?? {};
  const remove = <RowButton verb="Remove" code={code} onClick={onRemove} />;
  if (offer?.code === code) return <Applied offer={offer} action={remove} />;
  if (refusedCoupon?.code !== code) {
    return (
      <Row tone="open" action={remove}>
        <strong>{code}</strong>
        {quoted.status === 'waiting' ? 'Checking the code…' : 'The code could not be checked.'}
      </Row>
    );
  }
  return (
    <Row tone="refused" action={remove}>
      <strong>Code not applied</strong>
      {refusedCoupon.message}.
    </Row>
  );
}

interface OffersPanelProps {
  owner: string;
  coupon: string | undefined;
  quoted: Quoted;
  className?: string;
}

function Offers({ owner, coupon, quoted, className }: OffersPanelProps): ReactNode {
  const { offer, offersInReach = [] } = quoted.quote ?? {};
  const setCode = (code: string): void =>
    void updateCart(owner, (cart) => ({ ...cart, coupon: normalizeCode(code) || undefined }));
  const isApplied = coupon !== undefined && offer?.code === coupon;
  useKeepFocus();
  return (
    <Panel title="Offers" className={className}>
      <div className={styles.offers}>
        {shopFacts().store.takesCodes && !isApplied && (
          <CodeField onApply={(code) => code.trim() && setCode(code)} />
        )}
        <div className={styles.outcome} role="status">
          {coupon && <GivenCode code={coupon} quoted={quoted} onRemove={() => setCode('')} />}
          {offer?.code === null && <Applied offer={offer} />}
        </div>
        {offersInReach
          .filter(({ code }) => code !== coupon)
          .map(({ _id, code, title, addMore }) => (
            <Row
              key={_id}
              tone="open"
              action={
                code && addMore === 0 && <RowButton verb="Apply" code={code} onClick={() => setCode(code)} />
              }
            >
              <strong>{code ? `${code}: ${title}` : title}</strong>
              {addMore > 0 && `Add ${shortRupees(addMore)} more to get this.`}
            </Row>
          ))}
      </div>
    </Panel>
  );
}

/** Draws nothing in a shop with no offer to show and no code to take. */
export function OffersPanel(props: OffersPanelProps): ReactNode {
  const { quote } = props.quoted;
  const hasOffers = Boolean(quote?.offer ?? quote?.offersInReach[0]);
  return (hasOffers || props.coupon || shopFacts().store.takesCodes) && <Offers {...props} />;
}

import { hasRole } from '@haat/shared-contracts/api/access';
import { useSession } from '@haat/shared-contracts/browser/session';
import { ORDER_LINK_PREFIX } from '@haat/shared-contracts/guests/order-link';
import { readPageData } from '@haat/shared-contracts/host/page';
import { PATHS } from '@haat/shared-contracts/paths';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import styles from './consent.module.css';
import { readAnswer, saveAnswer, type Answer } from './consent-answer';
import { reportPage, startReporting, stopReporting } from './report';

type Ids = ShopSettings['analytics'];

function Question({ ids, onAnswer }: { ids: Ids; onAnswer: (answer: Answer) => void }): ReactNode {
  const bar = useRef<HTMLElement>(null);
  const companies = [ids.googleId && 'Google', ids.metaPixelId && 'Meta'].filter(Boolean).join(' and ');
  // A page's own sticky buttons rise by this much.
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--haat-bottom-bar', `${bar.current?.offsetHeight}px`);
    return () => void style.removeProperty('--haat-bottom-bar');
  }, []);
  return (
    <section ref={bar} aria-label="Cookies" className={styles.question}>
      <p>May we use cookies to tell {companies} what you view and buy here? It helps us advertise.</p>
      <button type="button" className="btn btn-outline-secondary" onClick={() => onAnswer('no')}>
        Decline
      </button>
      <button type="button" className="btn btn-outline-secondary" onClick={() => onAnswer('yes')}>
        Allow
      </button>
    </section>
  );
}

/** Asks a shopper once, and reports only after a yes. It leaves out staff, previews, and the pages whose URLs hold a secret. */
export default function Consent(ids: Ids): ReactNode {
  const { status, user } = useSession();
  const { pathname } = useLocation();
  const [answer, setAnswer] = useState(readAnswer);
  const { previewId, safeMode } = readPageData();
  const applies =
    (status === 'visitor' || (user !== null && !hasRole(user))) &&
    !previewId &&
    !safeMode &&
    ![PATHS.resetPassword, ORDER_LINK_PREFIX].some((path) => pathname.toLowerCase().startsWith(path));
  const reports = applies && answer === 'yes';
  const { googleId, metaPixelId } = ids;

  useEffect(() => {
    if (!reports) return undefined;
    startReporting({ googleId, metaPixelId });
    return stopReporting;
  }, [reports, googleId, metaPixelId]);
  useEffect(() => {
    if (reports) reportPage();
  }, [reports, pathname]);
  // An answer in another tab counts here too.
  useEffect(() => {
    const follow = (): void => setAnswer(readAnswer());
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  function onAnswer(next: Answer | undefined): void {
    saveAnswer(next);
    setAnswer(next);
  }

  if (!applies) return null;
  if (!answer) return <Question ids={ids} onAnswer={onAnswer} />;
  return (
    <aside aria-label="Cookies" className={styles.change}>
      <button type="button" className="btn btn-link btn-sm" onClick={() => onAnswer(undefined)}>
        Change Your Cookie Choice
      </button>
    </aside>
  );
}

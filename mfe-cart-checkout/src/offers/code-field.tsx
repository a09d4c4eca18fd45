import { OFFER_LIMITS } from '@haat/shared-contracts/offers/offer-rules';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import styles from './offers.module.css';

/** Only the server can judge a code, so this is no form, and the cart page downloads no form library. */
export function CodeField({ onApply }: { onApply: (code: string) => void }): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState('');

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    onApply(typed);
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id} className="visually-hidden">
        Offer Code
      </label>
      <input
        id={id}
        className="form-control"
        placeholder="Offer code"
        value={typed}
        maxLength={2 * OFFER_LIMITS.codeLength}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="done"
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={applyOnEnter}
      />
      <button type="button" className="btn btn-outline-primary" onClick={() => onApply(typed)}>
        Apply
      </button>
    </div>
  );
}

import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { SizedImage } from '@haat/shared-ui/pictures/sized-image';
import { useState, type ReactNode } from 'react';
import styles from './brand.module.css';

/** The most characters that fit a phone's header at full size, and that fit a line of the landing page. */
const SHORT_NAME = 5;
const MEDIUM_NAME = 18;

/** The shop's logo, or a market stall under its awning, and its name. It takes the size of the text around it. */
export function Brand(): ReactNode {
  const { name, logoUrl, look } = shopFacts().store;
  const [broken, setBroken] = useState(false);
  const length = name.length > MEDIUM_NAME ? 'long' : 'medium';
  const hasLogo = logoUrl !== '' && !broken;
  const wide = hasLogo && look.wideLogo;
  return (
    <span className={styles.brand} data-wide={wide}>
      {hasLogo ? (
        <SizedImage src={logoUrl} alt="" sizes={wide ? '320px' : '120px'} onError={() => setBroken(true)} />
      ) : (
        <svg viewBox="0 0 32 32" aria-hidden>
          <rect width="32" height="32" rx="8" />
          <path d="M8.5 7h15l3 7a3.5 3.5 0 0 1-7 0 3.5 3.5 0 0 1-7 0 3.5 3.5 0 0 1-7 0zM8 19.3h2.5V23h11v-3.7H24v6.2H8z" />
        </svg>
      )}
      <span
        className={wide ? 'visually-hidden' : styles.name}
        data-length={name.length > SHORT_NAME ? length : undefined}
      >
        {name}
      </span>
    </span>
  );
}

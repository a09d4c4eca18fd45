import { useEffect, type ReactNode } from 'react';
import { useSplash } from './splash-state';
import styles from './splash.module.css';

/** A click or a key skips it. */
export function Splash(): ReactNode {
  const { phase, skip } = useSplash();
  const showing = phase !== 'gone';

  useEffect(() => {
    if (!showing) return undefined;
    window.addEventListener('keydown', skip);
    window.addEventListener('click', skip);
    return () => {
      window.removeEventListener('keydown', skip);
      window.removeEventListener('click', skip);
    };
  }, [showing, skip]);

  if (!showing) return null;
  return (
    <div className={styles.splash} data-phase={phase} aria-hidden>
      <p>designed by</p>
      <div className={styles.letters}>
        {Array.from('HAAT', (letter, index) => (
          <span key={index} style={{ animationDelay: `${index * 80}ms` }}>
            {letter}
          </span>
        ))}
      </div>
    </div>
  );
}

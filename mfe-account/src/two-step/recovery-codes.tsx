import type { ReactNode } from 'react';
import styles from './two-step.module.css';

export function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved: () => void }): ReactNode {
  return (
    <>
      <p role="status">
        <strong>Keep these recovery codes away from your phone.</strong> Each works once, in place of the
        app&apos;s code. They are not shown again.
      </p>
      <ul className={styles.codes} aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>
            <code className={styles.code}>{code}</code>
          </li>
        ))}
      </ul>
      <div className="d-flex flex-wrap gap-2">
        <a
          className="btn btn-outline-secondary"
          download="recovery-codes.txt"
          href={`data:text/plain,${encodeURIComponent(codes.join('\n'))}`}
        >
          Download
        </a>
        <button type="button" className="btn btn-primary" autoFocus onClick={onSaved}>
          I Have Saved Them
        </button>
      </div>
    </>
  );
}

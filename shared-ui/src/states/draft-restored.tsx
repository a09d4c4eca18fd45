import type { ReactNode } from 'react';
import styles from './notes.module.css';

export function DraftRestored({ onDiscard }: { onDiscard: () => void }): ReactNode {
  return (
    <div className={`alert alert-warning py-2 ${styles.note} ${styles.withAction}`} role="status">
      <span>What you typed earlier is still here. It has not been saved.</span>
      <button type="button" className="btn btn-outline-secondary btn-sm" onClick={onDiscard}>
        Discard
      </button>
    </div>
  );
}

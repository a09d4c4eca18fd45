import type { ReactNode } from 'react';
import styles from './notes.module.css';

/** Stands where a removed thing was. The control that had the focus has gone, so Undo takes it. */
export function Removed({ name, onUndo }: { name: string; onUndo: () => void }): ReactNode {
  return (
    <div className={`${styles.note} ${styles.withAction}`} role="status">
      <span>Removed {name}</span>
      <button
        ref={takeLostFocus}
        type="button"
        className="btn btn-outline-secondary btn-sm"
        aria-label={`Undo removing ${name}`}
        onClick={onUndo}
      >
        Undo
      </button>
    </div>
  );
}

function takeLostFocus(button: HTMLElement | null): void {
  if (document.activeElement === document.body) button?.focus({ preventScroll: true });
}

import type { ReactNode } from 'react';
import styles from './notes.module.css';

/** Shown in place of a removed item. Undo takes the focus, since the focused control has gone. */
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

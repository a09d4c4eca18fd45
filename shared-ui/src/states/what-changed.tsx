import { fieldLabel, isRecord, type StaleChange } from '@haat/shared-contracts/api/stale';
import type { ReactNode } from 'react';
import styles from './notes.module.css';

function wordsFor(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(wordsFor).join('; ') || 'none';
  if (!isRecord(value)) return String(value ?? '') || 'empty';
  const filled = Object.entries(value).filter(([key, part]) => key !== '_id' && part !== null && part !== '');
  return filled.map(([key, part]) => `${fieldLabel(key)} ${wordsFor(part)}`).join(', ') || 'none';
}

function quoted(value: unknown): ReactNode {
  return value === null || value === '' ? 'empty' : <q>{wordsFor(value)}</q>;
}

function scrollIntoView(note: HTMLElement | null): void {
  note?.scrollIntoView?.({ block: 'center' });
}

/** Shows why a write was refused as stale: each value as the screen had it, and as it is now. */
export function WhatChanged(props: { changes: StaleChange[] | undefined; children?: ReactNode }): ReactNode {
  const { changes, children } = props;
  if (!changes) return null;
  return (
    <div ref={scrollIntoView} className={`alert alert-warning ${styles.note}`} role="alert">
      <strong>This changed in the meantime, so nothing was saved.</strong>
      <ul className={styles.changes}>
        {changes.map(({ field, was, now }) => (
          <li key={field}>
            {fieldLabel(field)} was {quoted(was)}, and is now {quoted(now)}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}

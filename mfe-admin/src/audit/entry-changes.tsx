import type { AuditRecord } from '@haat/shared-contracts/audit/audit-entry';
import { ArrowRight } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import styles from './audit.module.css';
import { changesOf } from './changes-of';

const SHOWN_FIELDS = 4;
const SHOWN_CHARACTERS = 120;

function Value({ text, whole }: { text: string; whole: boolean }): ReactNode {
  if (text === '') return <em>none</em>;
  return whole || text.length <= SHOWN_CHARACTERS
    ? text
    : `${text.slice(0, SHOWN_CHARACTERS).replace(/\p{Surrogate}$/u, '')}…`;
}

/** Each field's old value, struck out, and its new one. A long entry opens on request. */
export function EntryChanges({ entry }: { entry: AuditRecord }): ReactNode {
  const changes = useMemo(() => changesOf(entry), [entry]);
  const [whole, setWhole] = useState(false);
  if (changes.length === 0) return <span className={styles.quiet}>No field changed</span>;
  const isLong =
    changes.length > SHOWN_FIELDS ||
    changes.some(({ before = '', after = '' }) => Math.max(before.length, after.length) > SHOWN_CHARACTERS);
  return (
    <>
      <dl className={styles.changes}>
        {(whole ? changes : changes.slice(0, SHOWN_FIELDS)).map(({ label, before, after }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {before !== undefined && (
                <del>
                  <span className="visually-hidden">was </span>
                  <Value text={before} whole={whole} />
                </del>
              )}
              {before !== undefined && after !== undefined && <ArrowRight size={14} />}
              {after !== undefined && (
                <ins>
                  <span className="visually-hidden"> now </span>
                  <Value text={after} whole={whole} />
                </ins>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {isLong && (
        <button
          type="button"
          className="btn btn-link btn-sm px-0"
          aria-expanded={whole}
          onClick={() => setWhole(!whole)}
        >
          {whole ? 'Show Less' : 'Show All'}
        </button>
      )}
    </>
  );
}

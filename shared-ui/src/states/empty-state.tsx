import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text?: ReactNode;
  /** `h1` when this is the whole page. */
  heading?: 'h1' | 'h2';
  tone?: 'calm' | 'trouble';
  /** What the person can do next. */
  children?: ReactNode;
}

/** An illustration, a title and actions, for an empty list, an error or a forbidden page. */
export function EmptyState(props: EmptyStateProps): ReactNode {
  const { icon: Icon, title, text, heading: Heading = 'h2', tone = 'calm', children } = props;
  return (
    <div className={styles.state} data-tone={tone}>
      <div className={styles.art} aria-hidden>
        <svg viewBox="0 0 200 150">
          <path d="M38 82C30 42 66 12 106 16s66 28 62 66-32 56-68 54-56-22-62-54z" />
          <ellipse cx="100" cy="141" rx="54" ry="4" />
          <circle cx="26" cy="44" r="6" />
          <circle cx="180" cy="112" r="4" />
          <circle cx="170" cy="26" r="3" />
        </svg>
        <Icon size={64} strokeWidth={1.25} />
      </div>
      <Heading className={styles.title}>{title}</Heading>
      {text && <p className={styles.text}>{text}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}

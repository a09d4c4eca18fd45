import { useId, type ReactNode } from 'react';
import styles from './panel.module.css';

interface PanelProps {
  title?: string;
  /** Sits opposite the title. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A bordered section of a page. */
export function Panel({ title, action, className = '', children }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <section className={`${styles.panel} ${className}`} aria-labelledby={title && titleId}>
      {title && (
        <div className={styles.head}>
          <h2 id={titleId}>{title}</h2>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}

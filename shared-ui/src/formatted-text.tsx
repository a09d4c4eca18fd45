import type { ReactNode } from 'react';
import styles from './formatted-text.module.css';

/** Give it only the `html` that the server has made from Markdown. */
export function FormattedText({ html }: { html: string }): ReactNode {
  return <div className={styles.text} dangerouslySetInnerHTML={{ __html: html }} />;
}

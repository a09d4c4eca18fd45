import type { ReactNode } from 'react';
import styles from './awning.module.css';

export function Awning(): ReactNode {
  return <div className={styles.awning} />;
}

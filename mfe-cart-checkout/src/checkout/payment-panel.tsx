import { Panel } from '@haat/shared-ui/layout/panel';
import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './checkout.module.css';

export function PaymentPanel({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Panel title="Payment Type">
      <div className={styles.payment}>
        <Banknote size={28} strokeWidth={1.5} />
        <div>
          <strong>Cash On Delivery</strong>
          <p>Pay when your order reaches you.</p>
        </div>
      </div>
      {children}
    </Panel>
  );
}

import type { TwoStepSetup } from '@haat/shared-contracts/two-step/two-step';
import type { ReactNode } from 'react';
import styles from './two-step.module.css';

export interface ShownSetup extends TwoStepSetup {
  qrCode: string;
}

export function AppSecret({ secret, uri, qrCode }: ShownSetup): ReactNode {
  return (
    <div className={styles.secret}>
      <img src={qrCode} width={208} height={208} alt="QR code for your authenticator app" />
      <div>
        <p>
          Scan this with an authenticator app. If the app is on this device, <a href={uri}>open it there</a>,
          or type in this key:
        </p>
        <code className={styles.code}>{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
      </div>
    </div>
  );
}

import { Banknote, PackageCheck, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './app.module.css';

const PROMISES = [
  { Icon: Banknote, title: 'Pay at your door', text: 'In cash, when the parcel arrives' },
  { Icon: Truck, title: 'No delivery fee', text: 'On every order, however small' },
  { Icon: PackageCheck, title: 'Follow your parcel', text: 'Its status is in your account' },
];

export function Footer(): ReactNode {
  return (
    <footer className={styles.footer}>
      <ul>
        {PROMISES.map(({ Icon, title, text }) => (
          <li key={title}>
            <Icon size={28} strokeWidth={1.5} />
            <span>
              <strong>{title}</strong>
              {text}
            </span>
          </li>
        ))}
      </ul>
    </footer>
  );
}

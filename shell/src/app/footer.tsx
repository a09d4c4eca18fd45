import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { policyPath } from '@haat/shared-contracts/paths';
import { CONTACT_PAGE, DEFAULT_SHOP_NAME, POLICY_PAGES } from '@haat/shared-contracts/settings/settings';
import { Banknote, PackageCheck, Truck, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './app.module.css';

function promises(): { Icon: LucideIcon; title: string; text: string }[] {
  return [
    { Icon: Banknote, title: 'Pay at your door', text: 'In cash, when the parcel arrives' },
    {
      Icon: Truck,
      title: 'No delivery fee',
      text: 'On every order, however small',
      ...shopFacts().store.deliveryPromise,
    },
    {
      Icon: PackageCheck,
      title: 'Follow your parcel',
      text: shopFacts().store.checkout?.guests
        ? "Its status is on your order's page"
        : 'Its status is in your account',
    },
  ];
}

/** The shop's name and its pages, once the merchant has set any. */
function SmallPrint(): ReactNode {
  const { name, pages, hasContact } = shopFacts().store;
  const links = [
    ...(hasContact ? [CONTACT_PAGE] : []),
    ...pages.map((page) => ({ name: page, title: POLICY_PAGES[page] })),
  ];
  if (links.length === 0 && name === DEFAULT_SHOP_NAME) return null;
  return (
    <div className={styles.smallPrint}>
      <strong>{name}</strong>
      {links.length > 0 && (
        <nav aria-label="About the shop">
          {links.map((link) => (
            <Link key={link.name} to={policyPath(link.name)}>
              {link.title}
            </Link>
          ))}
        </nav>
      )}
    </div>
  );
}

export function Footer(): ReactNode {
  return (
    <footer className={styles.footer}>
      <ul>
        {promises().map(({ Icon, title, text }) => (
          <li key={title}>
            <Icon size={28} strokeWidth={1.5} />
            <span>
              <strong>{title}</strong>
              {text}
            </span>
          </li>
        ))}
      </ul>
      <SmallPrint />
    </footer>
  );
}

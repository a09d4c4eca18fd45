import { STATES } from '@haat/shared-contracts/addresses/states';
import type { ContactDetails } from '@haat/shared-contracts/settings/shop-settings';
import { Facts } from '@haat/shared-ui/layout/facts';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import styles from './policies.module.css';

function emailLink(email: string): ReactNode {
  const href = `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;
  return email && <a href={href}>{email}</a>;
}

function phoneLink(phone: string): ReactNode {
  return phone && <a href={`tel:${phone.replace(/[^+\d]/g, '')}`}>{phone}</a>;
}

/** Shows only what is set. */
function Details({ title, facts }: { title: string; facts: Record<string, ReactNode> }): ReactNode {
  const set = Object.entries(facts).filter(([, value]) => value);
  if (set.length === 0) return null;
  return (
    <Panel title={title} className={styles.details}>
      <Facts facts={Object.fromEntries(set)} />
    </Panel>
  );
}

export function ContactPanels({ seller, care }: ContactDetails): ReactNode {
  const state = STATES.find(({ code }) => code === seller.stateCode)?.name;
  return (
    <div className="d-grid gap-3">
      <Details title="Customer Care" facts={{ Email: emailLink(care.email), Phone: phoneLink(care.phone) }} />
      <Details
        title="Grievance Officer"
        facts={{
          Name: care.officerName,
          Email: emailLink(care.officerEmail),
          Phone: phoneLink(care.officerPhone),
        }}
      />
      <Details
        title="Seller"
        facts={{ Name: seller.legalName, Address: seller.address, State: state, GSTIN: seller.gstin }}
      />
    </div>
  );
}

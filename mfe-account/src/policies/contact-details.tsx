import { STATES } from '@haat/shared-contracts/addresses/states';
import type { ContactDetails } from '@haat/shared-contracts/settings/shop-settings';
import { DetailList } from '@haat/shared-ui/layout/detail-list';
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
function DetailsPanel({ title, details }: { title: string; details: Record<string, ReactNode> }): ReactNode {
  const set = Object.entries(details).filter(([, value]) => value);
  if (set.length === 0) return null;
  return (
    <Panel title={title} className={styles.details}>
      <DetailList details={Object.fromEntries(set)} />
    </Panel>
  );
}

export function ContactPanels({ seller, care }: ContactDetails): ReactNode {
  const state = STATES.find(({ code }) => code === seller.stateCode)?.name;
  return (
    <div className="d-grid gap-3">
      <DetailsPanel
        title="Customer Care"
        details={{ Email: emailLink(care.email), Phone: phoneLink(care.phone) }}
      />
      <DetailsPanel
        title="Grievance Officer"
        details={{
          Name: care.officerName,
          Email: emailLink(care.officerEmail),
          Phone: phoneLink(care.officerPhone),
        }}
      />
      <DetailsPanel
        title="Seller"
        details={{ Name: seller.legalName, Address: seller.address, State: state, GSTIN: seller.gstin }}
      />
    </div>
  );
}

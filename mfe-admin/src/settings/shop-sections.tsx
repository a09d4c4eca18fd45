/** The sections that say who the shop is. */

import { STATES } from '@haat/shared-contracts/states';
import { POLICY_PAGES, type StoreSettings } from '@haat/shared-contracts/store';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';
import { LogoField } from './logo-field';
import { SectionForm } from './section-form';
import styles from './settings.module.css';

const STATE_OPTIONS = STATES.map(({ code, name }) => ({ _id: code, name: `${name} (${code})` }));

export function IdentitySection({ identity }: StoreSettings): ReactNode {
  return (
    <SectionForm
      section="identity"
      stored={identity}
      about="Shown in the header, the footer, page titles and mail."
    >
      <TextField name="name" label="Shop Name" className={styles.wide} />
      <LogoField />
    </SectionForm>
  );
}

export function SellerSection({ seller }: StoreSettings): ReactNode {
  return (
    <SectionForm
      section="seller"
      stored={seller}
      about="Printed on new invoices, and shown on the contact page. Without a GSTIN, buyers get a plain receipt."
    >
      <TextField name="legalName" label="Legal Name" className={styles.wide} />
      <TextField name="address" label="Address" rows={3} className={styles.wide} />
      <SelectField name="stateCode" label="State" placeholder="Choose a state" options={STATE_OPTIONS} />
      <TextField
        name="gstin"
        label="GSTIN"
        hint="15 characters"
        autoCapitalize="characters"
        spellCheck={false}
      />
    </SectionForm>
  );
}

export function CareSection({ care }: StoreSettings): ReactNode {
  return (
    <SectionForm
      section="care"
      stored={care}
      about="Whom buyers can ask for help, and the grievance officer who takes complaints. Shown on the contact page."
    >
      <TextField name="email" label="Customer Care Email" type="email" />
      <TextField name="phone" label="Customer Care Phone" type="tel" />
      <TextField name="officerName" label="Officer Name" className={styles.wide} />
      <TextField name="officerEmail" label="Officer Email" type="email" />
      <TextField name="officerPhone" label="Officer Phone" type="tel" />
    </SectionForm>
  );
}

export function PoliciesSection({ pages }: StoreSettings): ReactNode {
  return (
    <SectionForm
      section="pages"
      stored={pages}
      about="Each one that has a text is linked from the footer. Write plain text, with a blank line between paragraphs."
    >
      {Object.entries(POLICY_PAGES).map(([name, title]) => (
        <TextField key={name} name={name} label={title} rows={5} className={styles.wide} />
      ))}
    </SectionForm>
  );
}

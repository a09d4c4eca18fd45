/** The sections that say who the shop is. */

import { STATES } from '@haat/shared-contracts/addresses/states';
import { collectsTax, POLICY_PAGES } from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { PictureSetting } from './picture-setting';
import { SectionForm } from './section-form';
import styles from './settings.module.css';

const STATE_OPTIONS = STATES.map(({ code, name }) => ({ _id: code, name: `${name} (${code})` }));

export function IdentitySection({ identity }: ShopSettings): ReactNode {
  return (
    <SectionForm
      section="identity"
      stored={identity}
      about="Shown in the header, the footer, page titles and mail."
    >
      <TextField name="name" label="Shop Name" className={styles.wide} />
      <PictureSetting
        name="logoUrl"
        label="Logo"
        hint="A square one stands beside the name. For a wide one, see Look."
      />
    </SectionForm>
  );
}

function taxChangeOf({ seller, tax }: ShopSettings, typed: ShopSettings['seller']): string | undefined {
  if (collectsTax(typed) === collectsTax(seller)) return undefined;
  if (!collectsTax(typed))
    return 'Saved without a GSTIN, the shop collects no tax: buyers pay the prices shown.';
  return tax.pricesIncludeTax
    ? 'Once this is saved, the shop works tax out of your prices. Buyers pay what they pay now.'
    : 'Once this is saved, tax is added to your prices, so buyers pay more. To avoid that, first turn on ‘Prices include tax’.';
}

/** Says so beforehand if saving would start or stop the collecting of tax. */
function TaxChangeNote(settings: ShopSettings): ReactNode {
  const { values } = useFormikContext<ShopSettings['seller']>();
  const note = taxChangeOf(settings, values);
  return (
    note && (
      <p role="note" className={`alert alert-warning ${styles.taxNote}`}>
        {note}
      </p>
    )
  );
}

export function SellerSection(settings: ShopSettings): ReactNode {
  return (
    <SectionForm
      section="seller"
      stored={settings.seller}
      about="Printed on new invoices, and shown on the contact page. Without a GSTIN, the shop collects no tax, and buyers get a plain receipt."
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
      <TaxChangeNote {...settings} />
    </SectionForm>
  );
}

export function CareSection({ care }: ShopSettings): ReactNode {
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

export function PoliciesSection({ pages }: ShopSettings): ReactNode {
  return (
    <SectionForm
      section="pages"
      stored={pages}
      about="Each one that has a text is linked from the footer. Markdown works: ## headings, **bold**, - lists and [links](/search)."
    >
      {Object.entries(POLICY_PAGES).map(([name, title]) => (
        <TextField key={name} name={name} label={title} rows={5} className={styles.wide} />
      ))}
    </SectionForm>
  );
}

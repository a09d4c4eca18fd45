import { callApi } from '@haat/shared-contracts/browser/http';
import {
  saveAccountsSettings,
  saveAlertsSettings,
  saveAnalyticsSettings,
  saveCareSettings,
  saveCheckoutSettings,
  saveCodSettings,
  saveDeliverySettings,
  saveIdentitySettings,
  saveLookSettings,
  savePagesSettings,
  saveReturnsSettings,
  saveSellerSettings,
  saveTaxSettings,
} from '@haat/shared-contracts/settings/calls';
import { SECTION_INPUTS } from '@haat/shared-contracts/settings/inputs';
import { SECTION_TITLES, type SettingsSection } from '@haat/shared-contracts/settings/settings';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import type { AnyObjectSchema, InferType } from 'yup';
import { useChange, type Edit } from '../use-change';
import styles from './settings.module.css';

const SAVE_CALLS = {
  identity: saveIdentitySettings,
  look: saveLookSettings,
  seller: saveSellerSettings,
  care: saveCareSettings,
  tax: saveTaxSettings,
  checkout: saveCheckoutSettings,
  cod: saveCodSettings,
  delivery: saveDeliverySettings,
  accounts: saveAccountsSettings,
  pages: savePagesSettings,
  returns: saveReturnsSettings,
  alerts: saveAlertsSettings,
  analytics: saveAnalyticsSettings,
};

type SectionInput = InferType<(typeof SECTION_INPUTS)[SettingsSection]>;
type Values = Record<string, string | boolean>;

/** As the controls hold them: a number as its digits, a list as its text, and what is unset as blank. */
export function toValues(stored: object): Values {
  const fields = Object.entries(stored as Record<string, string | number | boolean | string[] | null>);
  return Object.fromEntries(
    fields.map(([name, value]): [string, string | boolean] => {
      if (typeof value === 'boolean') return [name, value];
      return [name, Array.isArray(value) ? value.join(', ') : String(value ?? '')];
    }),
  );
}

interface SectionFormProps {
  section: SettingsSection;
  stored: object;
  /** Fields that are not stored, or that the form holds in a shape of their own. */
  extraValues?: Record<string, Values[string] | Values[]>;
  /** What the section is for. */
  about: string;
  children: ReactNode;
}

/** One section of the settings. Saving it leaves the others, and what is typed in them, alone. */
export function SectionForm({ section, stored, extraValues, about, children }: SectionFormProps): ReactNode {
  const title = SECTION_TITLES[section];
  const save = useChange<Edit<SectionInput>, object>({
    send: (change) => callApi(SAVE_CALLS[section], change),
    topics: section === 'tax' || section === 'seller' ? ['settings', 'products'] : ['settings'],
    failureNotice: true,
  });

  return (
    <Panel title={title}>
      <p className={styles.about}>{about}</p>
      <Form
        schema={SECTION_INPUTS[section] as AnyObjectSchema}
        initialValues={{ ...toValues(stored), ...extraValues }}
        basedOn={stored}
        onSubmit={(body: SectionInput, _helpers, basedOn) => save.mutateAsync({ body, basedOn })}
      >
        {({ dirty }) => (
          <>
            <div className={styles.fields}>{children}</div>
            <div className={styles.foot}>
              <SubmitButton>
                Save<span className="visually-hidden"> {title}</span>
              </SubmitButton>
              <span role="status">
                {dirty
                  ? 'Not saved yet'
                  : save.isSuccess && 'Saved. Open tabs, this one too, show it after a reload.'}
              </span>
            </div>
          </>
        )}
      </Form>
    </Panel>
  );
}

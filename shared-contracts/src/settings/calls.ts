import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { requiredText } from '../api/input-fields';
import { flag, text } from '../api/reply-fields';
import { SECTION_INPUTS } from './inputs';
import { policyPageSchema } from './policy-page';
import { POLICY_NAMES, SECTION_TITLES, type SettingsSection } from './settings';
import { contactDetailsSchema, sectionSchemas, shopSettingsSchema } from './shop-settings';
import { taxSwitchSchema } from './tax-switch';

interface SaveCall<Section extends SettingsSection> {
  method: 'PUT';
  path: `/api/settings/${Section}`;
  access: 'super-admin';
  summary: string;
  reply: (typeof sectionSchemas)[Section];
  body: (typeof SECTION_INPUTS)[Section];
}

function saveCall<Section extends SettingsSection>(section: Section): SaveCall<Section> {
  return {
    method: 'PUT',
    path: `/api/settings/${section}`,
    access: 'super-admin',
    summary: `Replaces the settings for ${SECTION_TITLES[section]}`,
    reply: sectionSchemas[section],
    body: SECTION_INPUTS[section],
  };
}

export const saveIdentitySettings = saveCall('identity');
export const saveLookSettings = saveCall('look');
export const saveSellerSettings = saveCall('seller');
export const saveCareSettings = saveCall('care');
export const saveTaxSettings = saveCall('tax');
export const saveCheckoutSettings = saveCall('checkout');
export const saveCodSettings = saveCall('cod');
export const saveDeliverySettings = saveCall('delivery');
export const saveAccountsSettings = saveCall('accounts');
export const savePagesSettings = saveCall('pages');
export const saveReturnsSettings = saveCall('returns');
export const saveAlertsSettings = saveCall('alerts');
export const saveAnalyticsSettings = saveCall('analytics');

export const sendTestMail = defineCall({
  method: 'POST',
  path: '/api/settings/test-mail',
  access: 'super-admin',
  rateLimit: { what: 'test mails', minutes: 15, counts: 'both', perAccount: 10 },
  summary: "Sends the caller a mail at once, and reports the mail server's answer",
});

export const getTaxSwitch = defineCall({
  method: 'GET',
  path: '/api/settings/tax/switch',
  access: 'super-admin',
  summary: "What switching 'Prices include tax' would do. Null if it would change no price",
  reply: taxSwitchSchema.nullable(),
});

export const getSettings = defineCall({
  method: 'GET',
  path: '/api/settings',
  access: 'super-admin',
  summary: "The shop's settings",
  reply: shopSettingsSchema,
  besideData: object({
    savedSections: array(text).defined().meta({ description: 'Those that have ever been saved.' }),
    chargesTax: flag.meta({ description: 'Some product on sale is sold with tax.' }),
  }),
});

export const getPolicy = defineCall({
  method: 'GET',
  path: '/api/policies/:policyName',
  access: 'public',
  summary: `A policy that has a text: ${POLICY_NAMES.join(', ')}`,
  reply: policyPageSchema,
  params: object({ policyName: requiredText('policyName', 100) }),
});

export const getContactDetails = defineCall({
  method: 'GET',
  path: '/api/contact',
  access: 'public',
  summary: 'The seller, customer care and the grievance officer, once any is set',
  reply: contactDetailsSchema,
});

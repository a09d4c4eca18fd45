import { count, entity, flag, rupees, text } from '@haat/shared-contracts/api/reply-fields';
import type { PolicyPage } from '@haat/shared-contracts/settings/policy-page';
import { POLICY_PAGES, type PolicyName } from '@haat/shared-contracts/settings/settings';
import type { ContactDetails, ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import type { TaxSwitch } from '@haat/shared-contracts/settings/tax-switch';
import { array, object } from 'yup';

export const POLICY_NAMES = Object.keys(POLICY_PAGES) as PolicyName[];

export const SECTION_REPLIES = {
  identity: object({ name: text, logoUrl: text }).defined(),
  seller: object({ legalName: text, address: text, stateCode: text, gstin: text }).defined(),
  care: object({
    email: text,
    phone: text,
    officerName: text,
    officerEmail: text,
    officerPhone: text,
  }).defined(),
  tax: object({ pricesIncludeTax: flag }).defined(),
  cod: object({
    pinCodes: array(text).defined(),
    largestOrder: rupees.nullable(),
    openOrderCap: count.nullable(),
    openOrderValue: rupees.nullable().meta({ description: 'Null for the default, ₹5,00,000.' }),
  }).defined(),
  accounts: object({ emailLength: count, passwordLength: count }).defined(),
  pages: object({ shipping: text, returns: text, privacy: text, terms: text }).defined(),
};

export const settingsReply = entity<ShopSettings>('ShopSettings', object(SECTION_REPLIES));

const priceExample = object({ price: rupees, buyerPays: rupees }).defined();

export const taxSwitchReply = entity<TaxSwitch>(
  'TaxSwitch',
  object({
    title: text.meta({ description: 'The product that is the example.' }),
    now: priceExample,
    convert: priceExample,
    keep: priceExample,
    priceCount: count,
    inexactCount: count.meta({ description: 'The prices that would cost a buyer less once converted.' }),
    largestDrop: rupees,
  }),
);

export const policyReply = entity<PolicyPage>(
  'PolicyPage',
  object({ name: text.oneOf(POLICY_NAMES), title: text, text }),
);

export const contactReply = entity<ContactDetails>(
  'ContactDetails',
  object({ seller: SECTION_REPLIES.seller, care: SECTION_REPLIES.care }),
);

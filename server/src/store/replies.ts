import {
  POLICY_PAGES,
  type ContactDetails,
  type PolicyName,
  type PolicyPage,
  type StoreSettings,
} from '@haat/shared-contracts/store';
import { array, object } from 'yup';
import { count, entity, flag, rupees, text } from '../openapi/reply-parts';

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
  }).defined(),
  accounts: object({ emailLength: count, passwordLength: count }).defined(),
  pages: object({ shipping: text, returns: text, privacy: text, terms: text }).defined(),
};

export const settingsReply = entity<StoreSettings>('StoreSettings', object(SECTION_REPLIES));

export const policyReply = entity<PolicyPage>(
  'PolicyPage',
  object({ name: text.oneOf(POLICY_NAMES), title: text, text }),
);

export const contactReply = entity<ContactDetails>(
  'ContactDetails',
  object({ seller: SECTION_REPLIES.seller, care: SECTION_REPLIES.care }),
);

/** What a merchant sets about the shop, a section at a time. With the defaults, nothing differs from a new shop. */

import { LIMITS } from './limits';

export const POLICY_PAGES = {
  shipping: 'Shipping Policy',
  returns: 'Returns and Refunds',
  privacy: 'Privacy Policy',
  terms: 'Terms of Use',
} as const;

export type PolicyName = keyof typeof POLICY_PAGES;

/** The page that is made of the seller's and customer care's details. */
export const CONTACT_PAGE = { name: 'contact', title: 'Contact Us' } as const;

export const STORE_LIMITS = {
  nameLength: 60,
  legalNameLength: 200,
  addressLength: 500,
  pinCodes: 20_000,
  openOrderCap: 1_000,
  policyLength: 40_000,
} as const;

/** Text is empty, and a number is null, until it is set. */
export interface StoreSettings {
  identity: { name: string; logoUrl: string };
  /** `stateCode` is the two digits that GST gives the state. */
  seller: { legalName: string; address: string; stateCode: string; gstin: string };
  care: { email: string; phone: string; officerName: string; officerEmail: string; officerPhone: string };
  tax: { pricesIncludeTax: boolean };
  /** `pinCodes` holds whole codes and prefixes; none means everywhere. `largestOrder` is a grand total in rupees. */
  cod: { pinCodes: string[]; largestOrder: number | null; openOrderCap: number | null };
  /** The longest that registration takes. */
  accounts: { emailLength: number; passwordLength: number };
  pages: Record<PolicyName, string>;
}

export type StoreSection = keyof StoreSettings;

export const SECTION_TITLES: Record<StoreSection, string> = {
  identity: 'Name and Logo',
  seller: 'Seller Details',
  care: 'Customer Care',
  tax: 'Tax',
  cod: 'Cash on Delivery',
  accounts: 'Accounts',
  pages: 'Policies',
};

export const STORE_DEFAULTS: StoreSettings = {
  identity: { name: 'Haat', logoUrl: '' },
  seller: { legalName: '', address: '', stateCode: '', gstin: '' },
  care: { email: '', phone: '', officerName: '', officerEmail: '', officerPhone: '' },
  tax: { pricesIncludeTax: false },
  cod: { pinCodes: [], largestOrder: null, openOrderCap: null },
  accounts: { emailLength: LIMITS.email.max, passwordLength: LIMITS.password.max },
  pages: { shipping: '', returns: '', privacy: '', terms: '' },
};

/** The part that every page is given. */
export interface StoreFacts {
  name: string;
  logoUrl: string;
  /** The policies that have a text. */
  pages: PolicyName[];
  /** The merchant has given something for the contact page to show. */
  hasContact: boolean;
  accounts: StoreSettings['accounts'];
  /** Only some PIN codes are served. */
  checksPinCodes: boolean;
  pricesIncludeTax: boolean;
}

export const DEFAULT_STORE_FACTS: StoreFacts = {
  ...STORE_DEFAULTS.identity,
  pages: [],
  hasContact: false,
  accounts: STORE_DEFAULTS.accounts,
  checksPinCodes: false,
  pricesIncludeTax: false,
};

export interface PolicyPage {
  name: PolicyName;
  title: string;
  /** Plain text. A blank line parts two paragraphs. */
  text: string;
}

export type ContactDetails = Pick<StoreSettings, 'seller' | 'care'>;

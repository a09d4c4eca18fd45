/** What a merchant sets about the shop, a section at a time. With the defaults, nothing differs from a new shop. */

import { LIMITS } from '../limits';
import type { ShopSettings } from './shop-settings';

export const POLICY_PAGES = {
  about: 'About Us',
  faq: 'FAQ',
  shipping: 'Shipping Policy',
  returns: 'Returns and Refunds',
  privacy: 'Privacy Policy',
  terms: 'Terms of Use',
} as const;

export type PolicyName = keyof typeof POLICY_PAGES;
export const POLICY_NAMES = Object.keys(POLICY_PAGES) as PolicyName[];

/** The page that is made of the seller's and customer care's details. */
export const CONTACT_PAGE = { name: 'contact', title: 'Contact Us' } as const;

export const SETTINGS_LIMITS = {
  nameLength: 60,
  legalNameLength: 200,
  addressLength: 500,
  pinCodes: 20_000,
  zones: 50,
  charge: 1_00_000,
  deliveryDays: 90,
  openOrderCap: 1_000,
  openOrderValue: 1_000_00_00_000,
  policyLength: 40_000,
  announcementLength: 120,
} as const;

/** In rupees: what a buyer's open orders may come to, until the merchant sets another figure. */
export const DEFAULT_OPEN_ORDER_VALUE = 5_00_000;

export type SettingsSection = keyof ShopSettings;

export const SECTION_TITLES: Record<SettingsSection, string> = {
  identity: 'Name and Logo',
  look: 'Look',
  seller: 'Seller Details',
  care: 'Customer Care',
  tax: 'Tax',
  checkout: 'Checkout',
  cod: 'Cash on Delivery',
  delivery: 'Delivery',
  accounts: 'Accounts',
  pages: 'Policies',
  returns: 'Returns',
  alerts: 'Mail to You',
  analytics: 'Analytics',
};

export const DEFAULT_SHOP_NAME = 'Haat';

export const DEFAULT_SETTINGS: ShopSettings = {
  identity: { name: DEFAULT_SHOP_NAME, logoUrl: '' },
  look: {
    brandColor: '#60bb32',
    faviconUrl: '',
    announcement: '',
    pictureShape: 'whole',
    wideLogo: false,
    welcome: true,
  },
  seller: { legalName: '', address: '', stateCode: '', gstin: '' },
  care: { email: '', phone: '', officerName: '', officerEmail: '', officerPhone: '' },
  tax: { pricesIncludeTax: false },
  checkout: { onePage: false, guests: false, oneTimeCode: false },
  cod: { pinCodes: [], largestOrder: null, openOrderCap: null, openOrderValue: null },
  delivery: { fee: 0, freeFrom: null, codFee: 0, roundToRupee: false, days: null, zones: [] },
  accounts: {
    emailLength: LIMITS.email.max,
    passwordLength: LIMITS.password.max,
    shortestName: LIMITS.username.min,
  },
  pages: { about: '', faq: '', shipping: '', returns: '', privacy: '', terms: '' },
  returns: { days: null },
  alerts: { daily: true, eachOrder: false },
  analytics: { googleId: '', metaPixelId: '' },
};

/** Only a registered seller may collect GST. A shop that has no seller details at all keeps the default tax. */
export function collectsTax({ legalName, address, stateCode, gstin }: ShopSettings['seller']): boolean {
  return gstin !== '' || !(legalName || address || stateCode);
}

/** The part that every page is given. */
export interface PublicSettings {
  name: string;
  logoUrl: string;
  look: ShopSettings['look'];
  /** The policies that have a text. */
  pages: PolicyName[];
  /** The merchant has given something for the contact page to show. */
  hasContact: boolean;
  accounts: ShopSettings['accounts'];
  /** Only some PIN codes are served. */
  checksPinCodes: boolean;
  /** Set once anything is charged for delivery. Pages then say this in place of 'free'. */
  deliveryPromise?: { title: string; text: string };
  /** Set once the merchant has given a charge, days or a zone. `zonesCharge`: some zone has its own figures. */
  delivery?: Pick<ShopSettings['delivery'], 'fee' | 'freeFrom' | 'codFee'> & {
    hasDays: boolean;
    zonesCharge: boolean;
  };
  /** The shop has offers or delivery settings, so only a quote knows a cart's total. */
  needsQuote?: true;
  /** Some offer has a code. */
  takesCodes?: true;
  pricesIncludeTax: boolean;
  /** False once the seller's details are saved without a GSTIN. */
  collectsTax: boolean;
  /** Set while any of its switches is on. */
  checkout?: ShopSettings['checkout'];
  /** Set once the merchant has given a return window. */
  returnDays?: number;
  /** Set once the merchant has given an id. */
  analytics?: ShopSettings['analytics'];
}

export const DEFAULT_PUBLIC_SETTINGS: PublicSettings = {
  ...DEFAULT_SETTINGS.identity,
  look: DEFAULT_SETTINGS.look,
  pages: [],
  hasContact: false,
  accounts: DEFAULT_SETTINGS.accounts,
  checksPinCodes: false,
  pricesIncludeTax: false,
  collectsTax: true,
};

/** The `data` of an order that a cash-on-delivery control has refused. */
export interface CodRefusal {
  reason: 'cash-on-delivery';
  control: 'buyer' | 'pin-code' | 'largest-order' | 'open-orders' | 'open-order-value';
}

/** What to do with the stored prices when 'Prices include tax' is switched. */
export const PRICE_CHOICES = ['convert', 'keep'] as const;
export type PriceChoice = (typeof PRICE_CHOICES)[number];

/** One schema for each section of the settings. A section is saved whole: what it leaves out is unset. */

import { object, type StringSchema } from 'yup';
import { STATES } from '../addresses/states';
import { flag, pictureUrl, requiredText, text, trimmedText, wholeNumber } from '../api/input-fields';
import { LIMITS } from '../limits';
import { isGstin } from '../tax/gstin';
import { looksLikeEmail } from '../text/email';
import { delivery } from './delivery-input';
import { PICTURE_SHAPES } from './picture-shapes';
import { pinCodes } from './pin-codes-input';
import { rupeeLimit } from './rupee-limit';
import { POLICY_PAGES, PRICE_CHOICES, DEFAULT_SETTINGS, SETTINGS_LIMITS } from './settings';

type Unset = StringSchema<string | undefined, object, '', 'd'>;

function email(label: string): Unset {
  return trimmedText(label)
    .default('')
    .test('email', `${label} must look like name@example.in`, (value) => !value || looksLikeEmail(value));
}

function phone(label: string): Unset {
  return text(label, 30)
    .default('')
    .matches(/^\+?(?:[ ()-]*\d){6,15}$/, {
      message: `${label} must be a number such as +91 98765 43210`,
      excludeEmptyString: true,
    });
}

/** For what goes into a title or a mail's header. */
function oneLine<Schema extends StringSchema<string | undefined>>(label: string, schema: Schema): Schema {
  return schema.test('line', `${label} must be on one line`, (value) => !value || !/\p{Cc}/u.test(value));
}

const identity = object({
  name: oneLine('Shop Name', requiredText('Shop Name', SETTINGS_LIMITS.nameLength)),
  logoUrl: pictureUrl().notRequired().nonNullable('Logo must be text').default(''),
});

const look = object({
  brandColor: trimmedText('Brand Colour')
    .transform((value: unknown) => (typeof value === 'string' ? value.toLowerCase() : value))
    .transform((value: unknown) => (value === '' ? undefined : value))
    .matches(/^#[0-9a-f]{6}$/, 'Brand Colour must be # and six hex digits, such as #7a1f3d')
    .default(DEFAULT_SETTINGS.look.brandColor),
  faviconUrl: pictureUrl().notRequired().nonNullable('Favicon must be text').default(''),
  announcement: oneLine('Announcement', text('Announcement', SETTINGS_LIMITS.announcementLength)).default(''),
  pictureShape: trimmedText('Product Pictures')
    .oneOf(PICTURE_SHAPES, `Product Pictures must be one of: ${PICTURE_SHAPES.join(', ')}`)
    .default(DEFAULT_SETTINGS.look.pictureShape),
  wideLogo: flag('Wide Logo').default(false),
  welcome: flag('Welcome').default(true),
});

function neededForGstin(label: string, schema: StringSchema): Unset {
  return schema
    .default('')
    .test(
      'needed',
      `${label} is required with a GSTIN`,
      (value, { parent }) => value !== '' || !(parent as { gstin?: unknown }).gstin,
    );
}

const seller = object({
  legalName: neededForGstin(
    'Legal Name',
    oneLine('Legal Name', text('Legal Name', SETTINGS_LIMITS.legalNameLength)),
  ),
  address: neededForGstin('Address', text('Address', SETTINGS_LIMITS.addressLength)),
  stateCode: neededForGstin('State', trimmedText('State')).test(
    'state',
    'State must be the two-digit GST code of a state',
    (value) => !value || STATES.some(({ code }) => code === value),
  ),
  gstin: trimmedText('GSTIN')
    .transform((value: unknown) => (typeof value === 'string' ? value.toUpperCase() : value))
    .default('')
    .test('gstin', (gstin, { parent, createError }) => {
      if (!gstin) return true;
      if (!isGstin(gstin)) {
        return createError({
          message: 'GSTIN is not valid. Check its 15 characters against your certificate',
        });
      }
      const state = STATES.find(({ code }) => code === (parent as { stateCode?: unknown }).stateCode);
      return (
        !state ||
        gstin.startsWith(state.code) ||
        createError({
          message: `GSTIN begins with ${gstin.slice(0, 2)}, but one from ${state.name} begins with ${state.code}`,
        })
      );
    }),
});

const care = object({
  email: email('Customer Care Email'),
  phone: phone('Customer Care Phone'),
  officerName: oneLine('Officer Name', text('Officer Name', SETTINGS_LIMITS.legalNameLength)).default(''),
  officerEmail: email('Officer Email'),
  officerPhone: phone('Officer Phone'),
});

const tax = object({
  pricesIncludeTax: flag('Prices Include Tax').required('Prices Include Tax is required'),
  existingPrices: trimmedText('existingPrices')
    .transform((value: unknown) => (value === '' ? undefined : value))
    .oneOf(PRICE_CHOICES, `existingPrices must be one of: ${PRICE_CHOICES.join(', ')}`)
    .meta({
      description:
        'Required to switch a shop that has taxed prices. `convert` keeps what buyers pay, and `keep` keeps the figures.',
    }),
});

const cod = object({
  pinCodes,
  largestOrder: rupeeLimit('Largest Order', LIMITS.priceRupees),
  openOrderValue: rupeeLimit('Open Order Value per Buyer', SETTINGS_LIMITS.openOrderValue),
  openOrderCap: wholeNumber('Open Orders per Buyer', 1, SETTINGS_LIMITS.openOrderCap)
    .nullable()
    .default(null),
});

const checkout = object({
  onePage: flag('One-page Checkout').default(false),
  guests: flag('Orders Without an Account').default(false),
  oneTimeCode: flag('One-time Code').default(false),
});

const { emailLength, passwordLength, shortestName } = DEFAULT_SETTINGS.accounts;

const accounts = object({
  shortestName: wholeNumber('Shortest Name', 1, shortestName).default(shortestName),
  emailLength: wholeNumber('Longest Email', emailLength, LIMITS.credentialLength).default(emailLength),
  passwordLength: wholeNumber('Longest Password', passwordLength, LIMITS.credentialLength).default(
    passwordLength,
  ),
});

function policy(title: string): Unset {
  return text(title, SETTINGS_LIMITS.policyLength).default('');
}

const pages = object({
  about: policy(POLICY_PAGES.about),
  faq: policy(POLICY_PAGES.faq),
  shipping: policy(POLICY_PAGES.shipping),
  returns: policy(POLICY_PAGES.returns),
  privacy: policy(POLICY_PAGES.privacy),
  terms: policy(POLICY_PAGES.terms),
});

const returns = object({ days: wholeNumber('Return Window', 1, 365).nullable().default(null) });

const alerts = object({
  daily: flag('Daily Mail').default(DEFAULT_SETTINGS.alerts.daily),
  eachOrder: flag('Mail for Each Order').default(DEFAULT_SETTINGS.alerts.eachOrder),
});

const analytics = object({
  googleId: trimmedText('Google Measurement ID')
    .transform((value: unknown) => (typeof value === 'string' ? value.toUpperCase() : value))
    .default('')
    .matches(/^G-[A-Z0-9]{4,20}$/, {
      message: 'Google Measurement ID must look like G-AB12CD34EF',
      excludeEmptyString: true,
    }),
  metaPixelId: trimmedText('Meta Pixel ID')
    .default('')
    .matches(/^\d{10,20}$/, { message: 'Meta Pixel ID must be 10 to 20 digits', excludeEmptyString: true }),
});

export const SECTION_INPUTS = {
  identity,
  look,
  seller,
  care,
  tax,
  checkout,
  cod,
  delivery,
  accounts,
  pages,
  returns,
  alerts,
  analytics,
};

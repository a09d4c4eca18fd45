import { array, object, type InferType } from 'yup';
import { count, entity, flag, rupees, text } from '../api/reply-fields';
import { PICTURE_SHAPES } from './picture-shapes';

/** Text is empty, and a number is null, until it is set. */
export const sectionSchemas = {
  identity: object({ name: text, logoUrl: text }).defined(),
  look: object({
    brandColor: text.meta({ description: 'As #rrggbb. The other colours are derived from it.' }),
    faviconUrl: text,
    /** A line above the header of every page. */
    announcement: text,
    pictureShape: text.oneOf(PICTURE_SHAPES),
    /** The logo spells the shop's name, so it is shown in the name's place. */
    wideLogo: flag,
    /** The splash plays, and the home page opens with the shop's name and one button. */
    welcome: flag,
  }).defined(),
  /** `stateCode` is the two digits that GST gives the state. */
  seller: object({ legalName: text, address: text, stateCode: text, gstin: text }).defined(),
  care: object({
    email: text,
    phone: text,
    officerName: text,
    officerEmail: text,
    officerPhone: text,
  }).defined(),
  tax: object({ pricesIncludeTax: flag }).defined(),
  /** Any of the three gives the checkout that has the address in it. */
  checkout: object({
    onePage: flag,
    /** A visitor may order without an account. */
    guests: flag,
    /** An order needs the code that is sent to its mobile number. */
    oneTimeCode: flag,
  }).defined(),
  /** Amounts include tax. */
  cod: object({
    /** Whole codes and prefixes. None means everywhere. */
    pinCodes: array(text).defined(),
    largestOrder: rupees.nullable(),
    openOrderCap: count.nullable(),
    openOrderValue: rupees.nullable().meta({ description: 'Null for the default, ₹5,00,000.' }),
  }).defined(),
  /** Charges include their tax. `freeFrom` looks at the goods' listed prices, less any discount. */
  delivery: object({
    fee: rupees,
    freeFrom: rupees.nullable(),
    codFee: rupees,
    roundToRupee: flag,
    days: count.nullable(),
    /** What a zone leaves null, the figures above decide. */
    zones: array(
      object({
        name: text,
        pinCodes: array(text).defined(),
        fee: rupees.nullable(),
        freeFrom: rupees.nullable(),
        days: count.nullable(),
      }),
    ).defined(),
  }).defined(),
  /** The longest e-mail and password, and the shortest name, that registration takes. */
  accounts: object({ emailLength: count, passwordLength: count, shortestName: count }).defined(),
  pages: object({
    about: text,
    faq: text,
    shipping: text,
    returns: text,
    privacy: text,
    terms: text,
  }).defined(),
  /** For how many days after delivery goods are taken back. */
  returns: object({ days: count.nullable() }).defined(),
  /** The mails that the super admins get. */
  alerts: object({ daily: flag, eachOrder: flag }).defined(),
  analytics: object({ googleId: text, metaPixelId: text }).defined(),
};

export const shopSettingsSchema = entity('ShopSettings', object(sectionSchemas));
export type ShopSettings = InferType<typeof shopSettingsSchema>;

export const contactDetailsSchema = entity(
  'ContactDetails',
  object({ seller: sectionSchemas.seller, care: sectionSchemas.care }),
);
export type ContactDetails = InferType<typeof contactDetailsSchema>;

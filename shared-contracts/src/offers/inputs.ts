import { array, object, type ArraySchema, type InferType, type StringSchema } from 'yup';
import { date, decimal, flag, id, text, trimmedText, wholeNumber } from '../api/input-fields';
import { LIMITS } from '../limits';
import { isWholePaise } from '../money';
import { rupeeLimit } from '../settings/rupee-limit';
import { grouped } from '../text/grouped';
import { normalizeCode, OFFER_KINDS, OFFER_LIMITS } from './offer-rules';

function day(label: string): StringSchema<string | null | undefined, object, null, 'd'> {
  return date(label)
    .transform((value: unknown) => (value === '' ? null : value))
    .nullable()
    .default(null);
}

function ids(label: string, max: number): ArraySchema<string[] | undefined, object, never[], 'd'> {
  return array(id(label).required(`${label} must not hold an empty id`))
    .typeError(`${label} must be a list`)
    .max(max, `${label} can have at most ${max} ids`)
    .default([]);
}

function valueFault(kind: unknown, value: number): string | undefined {
  if (kind === 'free-delivery') return undefined;
  if (value <= 0) return 'Value must be above 0';
  if (kind === 'percent' && value > 100) return 'Value must be at most 100 for a percentage';
  return isWholePaise(value) ? undefined : 'Value can have at most two decimals';
}

const siblings = (parent: unknown): Record<string, unknown> => parent as Record<string, unknown>;

export const offerInputSchema = object({
  code: text('Code', OFFER_LIMITS.codeLength)
    .transform((value: unknown) => (typeof value === 'string' && value !== '' ? normalizeCode(value) : value))
    .transform((value: unknown) => (value === '' ? null : value))
    .nullable()
    .default(null)
    .matches(/^[\p{L}\p{M}\p{N}_%-]+$/u, 'Code can have only letters, digits, -, _ and %')
    .meta({ description: 'Case and spaces do not matter. With none, the offer is automatic.' }),
  name: text('Name', OFFER_LIMITS.nameLength)
    .matches(/^\P{Cc}*$/u, 'Name must be on one line')
    .default(''),
  kind: trimmedText('Kind')
    .required('Kind is required')
    .oneOf(OFFER_KINDS, `Kind must be one of: ${OFFER_KINDS.join(', ')}`),
  value: decimal('Value')
    .default(0)
    .min(0, 'Value must be above 0')
    .max(LIMITS.priceRupees, `Value must be at most ${grouped(LIMITS.priceRupees)}`)
    .test('value', (value, { parent, createError }) => {
      const message = valueFault(siblings(parent).kind, value);
      return !message || createError({ message });
    })
    .meta({ description: 'A percentage or rupees. Free delivery ignores it.' }),
  maxDiscount: rupeeLimit('Largest Discount', LIMITS.priceRupees),
  minSubtotal: rupeeLimit('Minimum Order', LIMITS.priceRupees).transform((value: unknown) =>
    value === 0 ? null : value,
  ),
  productIds: ids('Products', OFFER_LIMITS.products),
  categoryIds: ids('Categories', OFFER_LIMITS.categories),
  maxUses: wholeNumber('Uses in All', 1, OFFER_LIMITS.uses).nullable().default(null),
  maxUsesPerBuyer: wholeNumber('Uses per Buyer', 1, OFFER_LIMITS.uses).nullable().default(null),
  firstOrderOnly: flag('First Order Only').default(false),
  startsOn: day('First Day'),
  endsOn: day('Last Day').test('order', 'Last Day must not be before First Day', (endsOn, { parent }) => {
    const { startsOn } = siblings(parent);
    return !endsOn || typeof startsOn !== 'string' || startsOn <= endsOn;
  }),
  showInCart: flag('Show in Cart')
    .default(false)
    .meta({ description: 'Tells every shopper the code. An automatic offer is always shown.' }),
  paused: flag('Paused').default(false),
});

export type OfferInput = InferType<typeof offerInputSchema>;

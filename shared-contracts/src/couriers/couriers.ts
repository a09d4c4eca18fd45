import { array, mixed, object, type InferType } from 'yup';
import { count, entity, flag, id, instant, rupees, text } from '../api/reply-fields';
import { PARCEL_STATES } from '../orders/parcel-state';
import { BOOKING_FIELD_NAMES } from './booking-fields';

export const layoutColumnSchema = object({
  header: text.meta({ description: 'One that starts or ends with * must not come out empty.' }),
  field: text.oneOf(['', ...BOOKING_FIELD_NAMES] as const),
  text: text.meta({ description: 'Written in every row, if the column has no field.' }),
});

export const layoutSchema = entity(
  'CourierLayout',
  object({
    _id: text.meta({ description: '`shiprocket`, `delhivery`, or the id of one that was added.' }),
    name: text,
    builtIn: flag,
    trackingUrl: text.meta({
      description: 'Empty, or a link in which {number} stands for the tracking number.',
    }),
    defaultWeight: count.nullable().meta({ description: 'In grams, for a piece that has no weight.' }),
    defaultSize: text.meta({ description: 'For a piece that has no packed size.' }),
    columns: array(layoutColumnSchema).defined(),
  }),
);

const ROW_OUTCOMES = ['change', 'same', 'left-out'] as const;

const sheetRowSchema = object({
  row: count,
  orderId: id.nullable(),
  outcome: text.oneOf(ROW_OUTCOMES),
  text: text.meta({ description: 'What the row changes, or why it does not.' }),
});

/** What a courier's file would change, or has changed. */
export const sheetOutcomeSchema = entity(
  'CourierSheetOutcome',
  object({
    version: text.meta({ description: "Send a preview's with the file, to apply just what it showed." }),
    headers: array(text).defined(),
    columns: mixed<Record<string, string>>()
      .defined()
      .meta({ description: 'The header that each was read from.' }),
    rows: array(sheetRowSchema).defined(),
  }),
);

/** An order as the lists of parcels show it. */
export const parcelSchema = entity(
  'Parcel',
  object({
    _id: id,
    name: text,
    mobile: text,
    city: text,
    cashToCollect: rupees,
    courier: text,
    trackingNumber: text,
    trackingUrl: text,
    state: text.oneOf(PARCEL_STATES),
    reason: text.meta({ description: "The courier's, if its report gave one." }),
    since: instant,
    calledAt: instant.nullable(),
  }),
);

export const PARCEL_LISTS = ['to-ring', ...PARCEL_STATES] as const;

export const parcelCountsSchema = entity(
  'ParcelCounts',
  object({ 'to-book': count, 'to-ring': count, undelivered: count, returning: count, lost: count }),
);

export type LayoutColumn = InferType<typeof layoutColumnSchema>;
export type Layout = InferType<typeof layoutSchema>;
export type SheetRow = InferType<typeof sheetRowSchema>;
export type SheetOutcome = InferType<typeof sheetOutcomeSchema>;
/** The `data` of a file that is refused because a column was not found. */
export type SheetHeaders = Pick<SheetOutcome, 'headers' | 'columns'>;
export type Parcel = InferType<typeof parcelSchema>;
export type ParcelList = (typeof PARCEL_LISTS)[number];
export type ParcelCounts = InferType<typeof parcelCountsSchema>;

import { array, object, type InferType } from 'yup';
import { count, entity, id, instant, rupees, text } from '../api/reply-fields';

export const CASH_STATES = ['owed', 'short', 'overpaid', 'paid'] as const;

const paymentSchema = object({
  _id: id,
  amount: rupees,
  paidOn: text.meta({ description: 'YYYY-MM-DD. The day it was recorded, if the file gave none.' }),
  batch: text.meta({ description: "The courier's remittance number." }),
  utr: text.meta({ description: "The bank's reference." }),
});

/** An order that is delivered, or for which a courier has paid something. */
export const orderCashSchema = entity(
  'OrderCash',
  object({
    _id: id,
    buyer: text,
    courier: text,
    trackingNumber: text,
    state: text.oneOf(CASH_STATES),
    due: rupees.meta({ description: 'The cash to collect, in rupees. 0 for a cancelled or rejected order.' }),
    paid: rupees,
    deliveredAt: instant.nullable(),
    ageDays: count.nullable().meta({ description: 'Days in India since the delivery.' }),
    payments: array(paymentSchema).defined(),
  }),
);

const tally = object({ orders: count, amount: rupees }).defined();

/** Of any date. An amount is what is missing, or for `overpaid` the excess, or for `paid` what was paid. */
export const cashTotalsSchema = entity(
  'CashTotals',
  object({ owed: tally, short: tally, overpaid: tally, paid: tally }),
);

/** The documents dated in a month, and where the money of its invoices stands today. Receipts count as invoices. */
export const cashMonthSchema = entity(
  'CashMonth',
  object({
    month: text,
    invoiced: rupees.meta({ description: 'In rupees. The sum of the next six.' }),
    paid: rupees,
    owed: rupees.meta({ description: 'Delivered, and not paid over yet, shortfalls included.' }),
    onTheWay: rupees,
    lost: rupees,
    exchanged: rupees.meta({ description: 'Paid for by returned goods.' }),
    undone: rupees.meta({
      description: 'Credited in full since, in whichever month, as for a refused parcel.',
    }),
    credited: rupees.meta({ description: "The month's credit notes." }),
    net: rupees.meta({ description: '`invoiced` less `credited`.' }),
    overpaid: rupees.meta({ description: "Paid beyond what the month's invoices were due." }),
    received: rupees.meta({ description: 'The payments dated in the month, for orders of any month.' }),
  }),
);

export type CashState = (typeof CASH_STATES)[number];
export type Payment = InferType<typeof paymentSchema>;
export type OrderCash = InferType<typeof orderCashSchema>;
export type CashTotals = InferType<typeof cashTotalsSchema>;
export type CashMonth = InferType<typeof cashMonthSchema>;

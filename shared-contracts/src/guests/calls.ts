import { object } from 'yup';
import { defineCall } from '../api/call';
import { untrimmedText } from '../api/input-fields';
import { IDEMPOTENCY_HEADER } from '../api/protocol';
import { count, flag, text } from '../api/reply-fields';
import { orderSchema } from '../orders/order';
import { claimSchema, claimTargetSchema, guestOrderSchema, mobileInputSchema } from './inputs';

export const placeGuestOrder = defineCall({
  method: 'POST',
  path: '/api/guest-orders',
  access: 'public',
  rateLimit: { what: 'orders in a short time', minutes: 15, counts: 'successes', perNetwork: 30 },
  summary: 'Places an order without an account, if the shop allows that',
  headers: object({
    [IDEMPOTENCY_HEADER]: untrimmedText(IDEMPOTENCY_HEADER)
      .matches(/^[ -~]{16,255}$/, `${IDEMPOTENCY_HEADER} must be 16 to 255 ASCII characters`)
      .meta({
        description: "Make it random: a repeat with it returns the first order and that order's key.",
      }),
  }),
  body: guestOrderSchema,
  reply: object({
    order: orderSchema,
    path: text.meta({ description: "The order's page. Its link is this path, a `#` and the key." }),
    key: text,
  }).defined(),
});

export const sendOrderCode = defineCall({
  method: 'POST',
  path: '/api/order-codes',
  access: 'public',
  rateLimit: { what: 'codes', minutes: 60, counts: 'successes', perNetwork: 20 },
  summary: 'Sends a mobile number the one-time code that an order needs, if the shop asks for one',
  body: mobileInputSchema,
});

export const getClaimOptions = defineCall({
  method: 'GET',
  path: '/api/guest-orders/claim',
  access: 'user',
  summary: 'How the caller can prove that orders placed without an account are theirs',
  reply: object({ email: flag, mobile: flag }).defined(),
});

export const sendClaimCode = defineCall({
  method: 'POST',
  path: '/api/guest-orders/claim-code',
  access: 'user',
  rateLimit: { what: 'codes', minutes: 60, counts: 'successes', perAccount: 5, perNetwork: 20 },
  summary: "Sends a one-time code to a mobile number, or to the caller's e-mail",
  body: claimTargetSchema,
});

export const claimGuestOrders = defineCall({
  method: 'POST',
  path: '/api/guest-orders/claim',
  access: 'user',
  summary: 'Gives the caller the orders placed without an account by the e-mail or mobile that got the code',
  body: claimSchema,
  reply: object({ count }).defined(),
});

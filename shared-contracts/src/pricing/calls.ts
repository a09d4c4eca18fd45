import { defineCall } from '../api/call';
import { quoteInputSchema } from '../orders/inputs';
import { quoteSchema } from './quote';

export const quoteOrder = defineCall({
  method: 'POST',
  path: '/api/orders/quote',
  access: 'public',
  rateLimit: { what: 'price checks', minutes: 1, counts: 'both', perNetwork: 300, perProcess: true },
  summary:
    "What an order would cost, changing nothing. With a token, it uses the caller's orders and address",
  body: quoteInputSchema,
  reply: quoteSchema,
});

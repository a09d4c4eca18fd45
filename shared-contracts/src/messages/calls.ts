import { defineCall } from '../api/call';
import { mobileInputSchema } from '../guests/inputs';
import { gatewaySchema } from './gateway';
import { gatewayInputSchema } from './inputs';

export const getGateway = defineCall({
  method: 'GET',
  path: '/api/message-gateway',
  access: 'super-admin',
  summary: 'The SMS or WhatsApp gateway, without its secret. Null if there is none',
  reply: gatewaySchema.nullable(),
});

export const saveGateway = defineCall({
  method: 'PUT',
  path: '/api/message-gateway',
  access: 'super-admin',
  summary: 'Sets the SMS or WhatsApp gateway, and the texts that it sends',
  body: gatewayInputSchema,
  reply: gatewaySchema,
});

export const removeGateway = defineCall({
  method: 'DELETE',
  path: '/api/message-gateway',
  access: 'super-admin',
  summary: 'Removes the gateway and its secret, and drops the messages that wait for it',
});

export const sendTestMessage = defineCall({
  method: 'POST',
  path: '/api/message-gateway/test',
  access: 'super-admin',
  rateLimit: { what: 'test messages', minutes: 15, counts: 'both', perAccount: 20 },
  summary: "Sends a sample message at once, and reports the gateway's answer",
  body: mobileInputSchema,
});

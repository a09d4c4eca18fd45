import { array, object } from 'yup';
import { defineCall } from '../api/call';
import { listQuerySchema } from '../api/list';
import { id, text } from '../api/reply-fields';
import { apiKeyInputSchema, serviceInputSchema, webhookInputSchema } from './inputs';
import { apiKeySchema, deliverySchema, serviceSchema, webhookSchema } from './integrations';

const withSecret = object({
  _id: id,
  secret: text.meta({ description: 'It is shown only this once.' }),
}).defined();

export const listServices = defineCall({
  method: 'GET',
  path: '/api/services',
  access: 'super-admin',
  summary: "Lists the teams' services",
  reply: array(serviceSchema).defined(),
});

export const createService = defineCall({
  method: 'POST',
  path: '/api/services',
  access: 'super-admin',
  summary: 'Registers a service, to be reached under /api/apps/NAME/',
  body: serviceInputSchema,
  creates: true,
  reply: withSecret,
});

export const deleteService = defineCall({
  method: 'DELETE',
  path: '/api/services/:serviceId',
  access: 'super-admin',
  summary: 'Removes a service',
});

export const listApiKeys = defineCall({
  method: 'GET',
  path: '/api/keys',
  access: 'super-admin',
  summary: 'Lists the API keys',
  reply: array(apiKeySchema).defined(),
});

export const createApiKey = defineCall({
  method: 'POST',
  path: '/api/keys',
  access: 'super-admin',
  summary: 'Makes an API key that acts for the caller, within its scopes',
  body: apiKeyInputSchema,
  reply: withSecret,
});

export const revokeApiKey = defineCall({
  method: 'DELETE',
  path: '/api/keys/:keyId',
  access: 'super-admin',
  summary: 'Revokes an API key',
});

export const listWebhooks = defineCall({
  method: 'GET',
  path: '/api/webhooks',
  access: 'super-admin',
  summary: 'Lists the webhooks',
  reply: array(webhookSchema).defined(),
});

export const createWebhook = defineCall({
  method: 'POST',
  path: '/api/webhooks',
  access: 'super-admin',
  summary: 'Has events sent to a URL, signed as Standard Webhooks',
  body: webhookInputSchema,
  creates: true,
  reply: withSecret,
});

export const deleteWebhook = defineCall({
  method: 'DELETE',
  path: '/api/webhooks/:webhookId',
  access: 'super-admin',
  summary: 'Removes a webhook, with its log and its waiting messages',
});

export const listDeliveries = defineCall({
  method: 'GET',
  path: '/api/webhooks/deliveries',
  access: 'super-admin',
  summary: "Lists the webhooks' messages of the last 30 days, newest first",
  query: listQuerySchema.omit(['q']),
  reply: array(deliverySchema).defined(),
});

export const resendDelivery = defineCall({
  method: 'POST',
  path: '/api/webhooks/deliveries/:deliveryId/resend',
  access: 'super-admin',
  summary: 'Sends a message again, with the same webhook-id',
});

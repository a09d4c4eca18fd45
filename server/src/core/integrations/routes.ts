import * as calls from '@haat/shared-contracts/integrations/calls';
import { listReply } from '../../platform/http/lists';
import { route } from '../../platform/routing/route';
import { createApiKey, listApiKeys, revokeApiKey } from './api-keys';
import { deliveryList, resendDelivery } from './deliveries';
import { createService, deleteService, listServices } from './services';
import { createWebhook, deleteWebhook, listWebhooks } from './webhooks';

export const integrationRoutes = [
  route(calls.listServices, async ({ runtime }) => ({
    msg: 'Services',
    data: await listServices(runtime.db),
  })),
  route(calls.createService, async ({ runtime, caller, body }) => ({
    msg: 'The service is registered',
    data: await createService(runtime.db, caller, body),
  })),
  route(calls.deleteService, async ({ runtime, caller, params, basedOn }) => {
    await deleteService(runtime.db, caller, params.serviceId, basedOn);
    return { msg: 'The service is removed', data: null };
  }),
  route(calls.listApiKeys, async ({ runtime }) => ({ msg: 'API keys', data: await listApiKeys(runtime.db) })),
  route(calls.createApiKey, async ({ runtime, caller, body }) => ({
    msg: 'The key is ready',
    data: await createApiKey(runtime.db, caller, body),
  })),
  route(calls.revokeApiKey, async ({ runtime, caller, params, basedOn }) => {
    await revokeApiKey(runtime.db, caller, params.keyId, basedOn);
    return { msg: 'The key is revoked', data: null };
  }),
  route(calls.listWebhooks, async ({ runtime }) => ({
    msg: 'Webhooks',
    data: await listWebhooks(runtime.db),
  })),
  route(calls.createWebhook, async ({ runtime, caller, body }) => ({
    msg: 'The webhook is added',
    data: await createWebhook(runtime.db, caller, body),
  })),
  route(calls.deleteWebhook, async ({ runtime, caller, params, basedOn }) => {
    await deleteWebhook(runtime.db, caller, params.webhookId, basedOn);
    return { msg: 'The webhook is removed', data: null };
  }),
  route(calls.listDeliveries, ({ runtime, query }) => listReply('Messages', query, deliveryList(runtime.db))),
  route(calls.resendDelivery, async ({ runtime, caller, params, basedOn }) => {
    await resendDelivery(runtime.db, caller, params.deliveryId, basedOn);
    return { msg: 'The message will be sent again', data: null };
  }),
];

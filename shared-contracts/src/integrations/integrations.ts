import { array, object, type InferType } from 'yup';
import { count, entity, flag, id, instant, person, text } from '../api/reply-fields';

const created = { _id: id, createdAt: instant };
const names = array(text).defined();

export const serviceSchema = entity('Service', object({ ...created, name: text, url: text }));

export const apiKeySchema = entity(
  'ApiKey',
  object({ ...created, label: text, scopes: names, createdBy: person, revoked: flag }),
);

export const webhookSchema = entity('Webhook', object({ ...created, url: text, events: names }));

export const deliverySchema = entity(
  'WebhookDelivery',
  object({
    ...created,
    url: text,
    event: text,
    body: text,
    state: text.oneOf(['waiting', 'delivered', 'failed'] as const),
    tries: count,
    outcome: text.meta({ description: "How the last try ended, such as 'HTTP 500'." }),
    nextTryAt: instant.nullable(),
  }),
);

export type Service = InferType<typeof serviceSchema>;
export type ApiKey = InferType<typeof apiKeySchema>;
export type Webhook = InferType<typeof webhookSchema>;
export type Delivery = InferType<typeof deliverySchema>;

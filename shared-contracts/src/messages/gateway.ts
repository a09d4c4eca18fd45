import { object, type InferType } from 'yup';
import { count, entity, flag, instant, text } from '../api/reply-fields';
import { GATEWAY_FORMATS } from './message-kinds';

const wording = object({ text, template: text, body: text }).defined();

const gatewaySettingsSchema = object({
  format: text.oneOf(GATEWAY_FORMATS),
  url: text,
  headers: text,
  body: text,
  successText: text,
  dailyMessages: count,
  dailyCodes: count,
  messages: object({
    placed: wording,
    dispatched: wording,
    tracking: wording,
    update: wording,
    code: wording,
  }).defined(),
}).defined();

export const gatewaySchema = entity(
  'MessageGateway',
  object({
    settings: gatewaySettingsSchema,
    hasSecret: flag,
    /** Since midnight in India. */
    sentToday: object({ messages: count, codes: count }).defined(),
    failure: object({ at: instant, reason: text })
      .defined()
      .nullable()
      .meta({ description: 'Why the latest message was not sent. Null once one has gone.' }),
  }),
);

export type GatewaySettings = InferType<typeof gatewaySettingsSchema>;
export type Gateway = InferType<typeof gatewaySchema>;

/** Fills in the merchant's templates. Each value is escaped for its place, so none can add a field or a recipient. */

import { headerLines } from '@haat/shared-contracts/messages/inputs';
import { fillTemplate } from '@haat/shared-contracts/messages/message-kinds';
import type { MobileMessage } from '../../platform/letters/mobile-message';
import type { StoredGateway } from './gateway';

export interface GatewayRequest {
  method: 'GET' | 'POST';
  url: string;
  headers: Record<string, string>;
  data?: Buffer;
}

export function escapeJson(value: string): string {
  return JSON.stringify(value).slice(1, -1);
}

const BODIES = {
  json: { type: 'application/json', escape: escapeJson },
  form: { type: 'application/x-www-form-urlencoded', escape: encodeURIComponent },
};

export function gatewayRequest({ settings, secret }: StoredGateway, message: MobileMessage): GatewayRequest {
  const wording = settings.messages[message.kind];
  const values = new Map(
    Object.entries(message.values).map(([name, value]) => [name, value.replace(/[\s\p{Cc}]+/gu, ' ')]),
  );
  const fill = (template: string, escape: (value: string) => string = String): string =>
    fillTemplate(template, (name) => escape(values.get(name) ?? ''));
  values.set('text', fill(wording.text).replace(/ {2,}/g, ' '));
  values.set('mobile', message.mobile).set('template', wording.template).set('secret', secret);

  const url = fill(settings.url, encodeURIComponent);
  const own = headerLines(settings.headers).map((line): [string, string] => {
    const colon = line.indexOf(':');
    return [line.slice(0, colon).toLowerCase(), fill(line.slice(colon + 1)).trim()];
  });
  const headers = { 'user-agent': 'Haat', ...Object.fromEntries(own) };
  if (settings.format === 'get') return { method: 'GET', url, headers };

  const { type, escape } = BODIES[settings.format];
  const body = wording.body || settings.body;
  // A form's fields may be written one on each line.
  const template = settings.format === 'form' ? body.replace(/&?\s*[\r\n]\s*&?/g, '&') : body;
  return {
    method: 'POST',
    url,
    headers: { 'content-type': type, ...headers },
    data: Buffer.from(fill(template, escape)),
  };
}

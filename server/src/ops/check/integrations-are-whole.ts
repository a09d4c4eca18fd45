import { API_SCOPES, WEBHOOK_EVENTS } from '@haat/shared-contracts/integrations/names';
import { mayReach } from '../../platform/http/outbound';
import type { CheckContext } from './rule';

function isListOf(known: object, json: string): boolean {
  const names = json.match(/(?<=")[\w.:-]+(?=")/g) ?? [];
  return JSON.stringify(names) === json && names.every((name) => Object.hasOwn(known, name));
}

export async function integrationsAreWhole({ db }: CheckContext): Promise<string[]> {
  const services = await db.selectFrom('services').selectAll().execute();
  const webhooks = await db.selectFrom('webhooks').selectAll().execute();
  const keys = await db.selectFrom('api_keys').selectAll().execute();
  const isReachable = ({ url, secret }: { url: string; secret: string }): boolean =>
    mayReach('own-network', url) && secret !== '';
  return [
    ...services.filter((service) => !isReachable(service)).map(({ name }) => `The service ${name}`),
    ...webhooks
      .filter((webhook) => !isReachable(webhook) || !isListOf(WEBHOOK_EVENTS, webhook.events))
      .map(({ id }) => `The webhook ${id}`),
    ...keys.filter(({ scopes }) => !isListOf(API_SCOPES, scopes)).map(({ label }) => `The API key ${label}`),
  ].map((thing) => `${thing} is damaged. Remove it on the Integrations page, and add it again.`);
}

import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { GatewaySettings } from '@haat/shared-contracts/messages/gateway';
import { gatewayOrigin, type GatewayInput } from '@haat/shared-contracts/messages/inputs';
import { MESSAGE_KIND_NAMES, placeholdersIn } from '@haat/shared-contracts/messages/message-kinds';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { mayReach } from '../../platform/http/outbound';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { recordAudit, type AuditActor } from '../audit/record-audit';
import { readSection } from '../settings/settings';
import { readGateway, type StoredGateway } from './gateway';

/** For each message that is sent, the placeholders in its request. */
function requestPlaceholders({ url, headers, body, messages }: GatewaySettings): string[][] {
  return MESSAGE_KIND_NAMES.filter((kind) => messages[kind].text).map((kind) =>
    placeholdersIn(url + headers + (messages[kind].body || body)),
  );
}

function requireUsable(settings: GatewaySettings): void {
  if (!mayReach('own-network', gatewayOrigin(settings.url) ?? '')) {
    throw invalid('url', 'URL must be the address of a gateway');
  }
  const field = settings.format === 'get' ? 'url' : 'body';
  if (!requestPlaceholders(settings).every((names) => names.includes('mobile'))) {
    throw invalid(field, 'The URL or the body must hold {{mobile}}');
  }
  const forCodes = placeholdersIn(settings.url + (settings.messages.code.body || settings.body));
  if (!forCodes.includes('text') && !forCodes.includes('code')) {
    throw invalid(field, 'The URL or the body must hold {{text}} or {{code}}');
  }
}

/** A saved secret is kept only for the server that it was given for, so that an edit cannot send it elsewhere. */
function secretFor(settings: GatewaySettings, typed: string, before?: StoredGateway): string {
  if (!requestPlaceholders(settings).flat().includes('secret')) {
    if (typed)
      throw invalid('secret', 'Put {{secret}} in the URL, a header or the body, where the secret belongs');
    return '';
  }
  if (typed) return typed;
  if (!before?.secret) throw invalid('secret', 'Secret is required, since the request holds {{secret}}');
  if (gatewayOrigin(before.settings.url) !== gatewayOrigin(settings.url)) {
    throw invalid('secret', 'The URL names another server, so give the secret again');
  }
  return before.secret;
}

/** Leaves out the request, into which a key may have been pasted. */
function audited({ url, dailyMessages, dailyCodes, messages }: GatewaySettings): object {
  const texts = MESSAGE_KIND_NAMES.map((kind): [string, string] => [kind, messages[kind].text]);
  return { server: gatewayOrigin(url), dailyMessages, dailyCodes, ...Object.fromEntries(texts) };
}

export function saveGateway(
  { db, dialect }: Runtime,
  actor: AuditActor,
  { secret: typed, ...settings }: GatewayInput,
  basedOn?: BasedOn,
): Promise<StoredGateway> {
  requireUsable(settings);
  return db.transaction().execute(async (trx) => {
    await dialect.lock(trx, 'settings');
    const before = await readGateway(trx);
    requireUnchanged(basedOn, before?.settings ?? {}, 'gateway');
    const secret = secretFor(settings, typed, before);
    const columns = { settings: JSON.stringify(settings), secret, failure: null, failed_at: null };
    await trx
      .insertInto('message_gateway')
      .values({ id: 'gateway', ...columns })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
      .execute();
    await recordAudit(trx, actor, {
      action: 'gateway.edit',
      subjectId: 'gateway',
      summary: `Saved the message gateway${typed ? ', with a new secret' : ''}`,
      before: before && audited(before.settings),
      after: audited(settings),
    });
    return { settings, secret, failure: null };
  });
}

export function removeGateway({ db, dialect }: Runtime, actor: AuditActor, basedOn?: BasedOn): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await dialect.lock(trx, 'settings');
    const before = await readGateway(trx);
    requireUnchanged(basedOn, before?.settings ?? {}, 'gateway');
    if (!before) return;
    if ((await readSection(trx, 'checkout')).oneTimeCode) {
      throw new Refusal(
        409,
        'Orders need a one-time code from this gateway. Turn that off under Checkout first',
      );
    }
    await trx.deleteFrom('message_gateway').execute();
    await trx.deleteFrom('outbox').where('channel', '=', 'mobile').execute();
    await recordAudit(trx, actor, {
      action: 'gateway.delete',
      subjectId: 'gateway',
      summary: 'Removed the message gateway',
      before: audited(before.settings),
    });
  });
}

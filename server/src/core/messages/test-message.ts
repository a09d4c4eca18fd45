import { MESSAGE_KIND_NAMES } from '@haat/shared-contracts/messages/message-kinds';
import type { Db } from '../../platform/database/tables';
import { Refusal } from '../../platform/errors/refusal';
import { escapeHtml } from '../../platform/http/html';
import { callGateway } from './call-gateway';
import { readGateway } from './gateway';
import { escapeJson } from './gateway-request';

const MAX_QUOTED_LENGTH = 200;

const SAMPLE_VALUES = {
  name: 'Test',
  order: 'TEST',
  total: '499.00',
  courier: 'Courier',
  tracking: 'TEST123',
  news: 'This is a test.',
  code: '000000',
};

/** A gateway may quote the request, or a part of it. So each long word of the secret is hidden too. */
function withoutSecret(reply: string, secret: string): string {
  const spellings = [secret, encodeURIComponent(secret), escapeJson(secret), escapeHtml(secret)];
  const parts = [...spellings, ...(secret.match(/[a-z\d]{4,}/gi) ?? [])].filter(Boolean);
  return parts.reduce((text, part) => text.replaceAll(part, '***'), reply);
}

/** Sends the first message that has a text, with sample values. Returns what the gateway said. */
export async function sendTestMessage(db: Db, mobile: string, publicUrl: string): Promise<string> {
  const gateway = await readGateway(db);
  if (!gateway) throw new Refusal(409, 'Save a gateway first');
  const kind = MESSAGE_KIND_NAMES.find((each) => gateway.settings.messages[each].text) ?? 'code';
  const values = { ...SAMPLE_VALUES, link: publicUrl, trackingLink: publicUrl };
  const { result, reason, reply = '' } = await callGateway(db, gateway, { kind, mobile, values });
  const quoted = withoutSecret(reply, gateway.secret).replace(/\s+/g, ' ').trim().slice(0, MAX_QUOTED_LENGTH);
  const answer = quoted ? `${reason}: ${quoted}` : reason;
  if (result !== 'sent') throw new Refusal(502, answer);
  return answer;
}

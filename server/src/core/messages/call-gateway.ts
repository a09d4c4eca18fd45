import type { Db } from '../../platform/database/tables';
import { requestOutbound } from '../../platform/http/outbound';
import type { MobileMessage } from '../../platform/letters/mobile-message';
import { readSection } from '../settings/settings';
import { clearFailure, recordFailure, type StoredGateway } from './gateway';
import { gatewayRequest } from './gateway-request';

const TIMEOUT_MS = 10_000;
const MAX_REPLY_BYTES = 100_000;
/** With these, the request never reached the gateway. */
const NOT_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH)$|CERT|SSL|TLS|EPROTO/;

export interface GatewayOutcome {
  /** After `unknown`, the message may have been sent and charged for. */
  result: 'sent' | 'refused' | 'unavailable' | 'unknown';
  /** Safe to log and to store: it quotes neither the request nor the reply. */
  reason: string;
  reply?: string;
}

function outcomeOf(status: number, reply: string, successText: string): GatewayOutcome {
  const reason = `The gateway answered HTTP ${status}`;
  if (status === 504) return { result: 'unknown', reason, reply };
  if (status === 429 || status >= 500) return { result: 'unavailable', reason, reply };
  if (status >= 300) return { result: 'refused', reason, reply };
  return reply.includes(successText)
    ? { result: 'sent', reason, reply }
    : { result: 'refused', reason: `${reason}, without the success text`, reply };
}

async function request(gateway: StoredGateway, message: MobileMessage): Promise<GatewayOutcome> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const { status, data } = await requestOutbound<string>('own-network', {
      ...gatewayRequest(gateway, message),
      responseType: 'text',
      maxContentLength: MAX_REPLY_BYTES,
      signal,
    });
    return outcomeOf(status, data, gateway.settings.successText);
  } catch (error) {
    if (signal.aborted)
      return { result: 'unknown', reason: `The gateway did not answer in ${TIMEOUT_MS / 1000} s` };
    // The guard against a forbidden address gives no code.
    const { code = 'address not allowed' } = error as NodeJS.ErrnoException;
    return code === 'address not allowed' || NOT_CONNECTED.test(code)
      ? { result: 'unavailable', reason: `The gateway cannot be reached (${code})` }
      : { result: 'unknown', reason: `The gateway's answer could not be read (${code})` };
  }
}

/** Sends one message, and keeps the outcome for the Settings page. */
export async function callGateway(
  db: Db,
  gateway: StoredGateway,
  message: MobileMessage,
): Promise<GatewayOutcome> {
  const { name: shop } = await readSection(db, 'identity');
  const outcome = await request(gateway, { ...message, values: { ...message.values, shop } });
  // A database fault here must not make a sent message look unsent.
  await Promise.allSettled([
    outcome.result === 'sent' ? clearFailure(db) : recordFailure(db, outcome.reason),
  ]);
  return outcome;
}

export function mayHaveBeenSent({ result }: GatewayOutcome): boolean {
  return result === 'sent' || result === 'unknown';
}

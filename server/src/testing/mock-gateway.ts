import type { ServerResponse } from 'node:http';
import { claimMail } from '../core/mail/outbox';
import { sendClaimed } from '../core/mail/send-claimed';
import { PUBLIC_URL } from './mailbox';
import { ownServers, type Received } from './own-server';
import type { TestShop } from './test-shop';

export const GATEWAY_SECRET = 's3cr3t"&key/Zq81';

const accept: (response: ServerResponse, call: Received) => unknown = (response) =>
  response.end('{"status":"queued"}');

/** An SMS gateway on loopback. Before each test it is saved as the shop's, with an empty outbox and no limit used. */
export function mockGateway(t: TestShop) {
  const startServer = ownServers();
  const gateway = {
    origin: '',
    calls: [] as Received[],
    warnings: [] as string[],
    answer: accept,
    save: (fields: object = {}) =>
      t.call(t.owner, 'PUT', '/api/message-gateway', {
        url: `${gateway.origin}/send`,
        headers: 'Authorization: Bearer {{secret}}',
        body: '{"to":"91{{mobile}}","text":"{{text}}"}',
        secret: GATEWAY_SECRET,
        ...fields,
      }),
    /** Sends what is due, and returns the calls since the last time. */
    async receive(): Promise<Received[]> {
      const context = {
        runtime: t.runtime,
        publicUrl: PUBLIC_URL,
        warn: (line: string) => gateway.warnings.push(line),
        stopping: new AbortController().signal,
      };
      for (let queued; (queued = await claimMail(t.db, 'mobile'));) await sendClaimed(context, queued);
      return gateway.calls.splice(0);
    },
    messages: async (): Promise<{ to: string; text: string }[]> =>
      (await gateway.receive()).map(({ body }) => JSON.parse(body)),
    latestCode: async () =>
      (await gateway.messages()).findLast(({ text }) => /^\d{6} /.test(text))?.text.slice(0, 6),
  };

  beforeEach(async () => {
    const { url, received } = await startServer((response, call) => gateway.answer(response, call));
    Object.assign(gateway, { origin: url, calls: received, warnings: [], answer: accept });
    for (const table of ['outbox', 'rate_limits'] as const) await t.db.deleteFrom(table).execute();
    await gateway.save();
  });
  return gateway;
}

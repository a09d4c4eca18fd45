/** The load generator: each connection sends its next call as soon as the last is answered. */

import { Client } from 'undici';
import { untilQuiet } from './quiet';

export const CONNECTIONS = 16;

export interface Call {
  path: string;
  /** JSON. With it the call is a POST. */
  body?: string;
  headers?: Record<string, string>;
}

export interface Answer {
  bytes: () => Buffer;
  json: <Reply>() => Reply;
}

/** Rejects unless the status is 200. */
export type Send = (call: Call) => Promise<Answer>;

/** One unit of work, such as a whole checkout. It throws if a reply is wrong. `number` never repeats. */
export type Work = (send: Send, number: number, connection: number) => Promise<void>;

export interface Runner {
  origin: string;
  work: Work;
  warmUpSeconds: number;
}

/** The lowest level that undici has, since the generator shares its cores with the servers. */
function sendOn(client: Client): Send {
  return ({ path, body, headers }) =>
    new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      const bytes = (): Buffer => Buffer.concat(chunks);
      let status = 0;
      client.dispatch(
        body
          ? { method: 'POST', path, body, headers: { ...headers, 'content-type': 'application/json' } }
          : { method: 'GET', path, headers },
        {
          onConnect: () => undefined,
          onError: reject,
          onHeaders(code) {
            status = code;
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete() {
            if (status !== 200)
              reject(new Error(`${path} got ${status}: ${bytes().toString().slice(0, 300)}`));
            else resolve({ bytes, json: <Reply>() => JSON.parse(bytes().toString()) as Reply });
          },
        },
      );
    });
}

export async function withConnection<Result>(
  origin: string,
  use: (send: Send) => Promise<Result>,
): Promise<Result> {
  const client = new Client(origin);
  try {
    return await use(sendOn(client));
  } finally {
    await client.destroy();
  }
}

/**
 * Nothing may spill into the next runner's turn. So calls under way at the end are waited for and counted, and a turn
 * begins once the servers have done what they queued, such as their orders' mail.
 */
function meterOf({ origin, work }: Runner): (seconds: number) => Promise<number> {
  let next = 0;
  return async (seconds) => {
    await untilQuiet();
    const [first, start] = [next, performance.now()];
    const connections = Array.from({ length: CONNECTIONS }, (_, connection) =>
      withConnection(origin, async (send) => {
        while (performance.now() - start < seconds * 1_000) await work(send, next++, connection);
      }),
    );
    await Promise.all(connections);
    return ((next - first) * 1_000) / (performance.now() - start);
  };
}

/** Each runner's units of work a second, in each round. They take turns, so a slow spell falls on all alike. */
export async function race(runners: Runner[], rounds: number, seconds: number): Promise<number[][]> {
  const lanes = runners.map((runner) => ({ ...runner, meter: meterOf(runner), rates: [] as number[] }));
  for (const { meter, warmUpSeconds } of lanes) await meter(warmUpSeconds);
  for (let round = 0; round < rounds; round++) {
    for (const { meter, rates } of lanes) rates.push(await meter(seconds));
  }
  return lanes.map(({ rates }) => rates);
}

import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  method?: string;
  url?: string;
  headers: Record<string, string>;
  body: string;
}

/** Returns the function that starts a server on loopback, which closes after the test. */
export function ownServers() {
  const servers: http.Server[] = [];
  afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

  return async (answer: (response: http.ServerResponse, request: Received) => unknown) => {
    const received: Received[] = [];
    const server = http.createServer(async (request, response) => {
      const { method, url, headers } = request;
      received.push({ method, url, headers: headers as Record<string, string>, body: await text(request) });
      answer(response, received[received.length - 1]);
    });
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, received, server };
  };
}

export async function until(holds: () => unknown): Promise<void> {
  while (!(await holds())) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** One Fastify route that sends recorded replies: the most that this framework can do on this machine. */

import type { AddressInfo } from 'node:net';
import fastify from 'fastify';

process.once('disconnect', () => process.exit());
process.once('message', (replies: Map<string, Buffer>) => {
  const app = fastify();
  app.get('/*', (request, reply) =>
    reply.type('application/json; charset=utf-8').send(replies.get(request.url)),
  );
  void app
    .listen({ host: '127.0.0.1', port: 0 })
    .then(() => process.send?.((app.server.address() as AddressInfo).port));
});

import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { DATABASES, newFleet, OWNER } from '../testing/fleet';
import { FULL } from '../testing/full';

test.each(FULL ? DATABASES : DATABASES.slice(0, 1))(
  'on %s, a webhook that is being sent at a kill -9 comes again, under its id',
  async (database) => {
    const fleet = await newFleet(database);
    const receiver = http.createServer();
    try {
      await once(receiver.listen(0, '127.0.0.1'), 'listening');
      const first = await fleet.serve();
      const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
      const { secret } = await first.call(await first.logIn(OWNER), 'POST', '/api/webhooks', {
        url,
        events: ['order.placed'],
      });
      const [shopper, product] = [await first.makeShopper(), await first.makeProduct()];
      const [[unanswered], { data: order }] = await Promise.all([
        once(receiver, 'request'),
        first.order(shopper, product._id, 'one'),
      ]);
      unanswered.on('error', () => undefined);
      await first.signal('SIGKILL');

      const [[again, response]] = await Promise.all([once(receiver, 'request'), fleet.serve()]);
      expect(again.headers['webhook-id']).toBe(unanswered.headers['webhook-id']);
      expect(new Webhook(secret).verify(await text(again), again.headers)).toMatchObject({
        type: 'order.placed',
        data: { orderId: order._id },
      });
      response.end();
    } finally {
      await fleet.remove();
      receiver.close().closeAllConnections();
    }
  },
);

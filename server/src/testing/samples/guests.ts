import { emailKey } from '@haat/shared-contracts/text/email';
import { createCode } from '../../core/messages/one-time-codes';
import type { TopicSamples } from '../sample-context';
import { line } from '../shopping';
import { ADDRESS } from '../test-shop';

/** Nothing is sent to it: the sweeps run no outbox worker, and remove it before a test message. */
const GATEWAY = { url: 'https://gateway.example/send', body: '{"to":"{{mobile}}","text":"{{text}}"}' };
let nextMobile = 9_100_000_000;

export const samples: TopicSamples = ({ t, holder, asOwner }) => {
  const allowGuests = () => asOwner('PUT', '/api/settings/checkout', { guests: true });
  return {
    bodies: {
      'POST /api/guest-orders': async () => {
        await allowGuests();
        const address = { ...ADDRESS, mobile: String(nextMobile++) };
        return { products: [line(await t.makeProduct())], address, email: 'guest@mail.example' };
      },
      'POST /api/order-codes': () => ({ mobile: ADDRESS.mobile }),
      'POST /api/guest-orders/claim-code': async () => {
        await allowGuests();
        return { mobile: '' };
      },
      'POST /api/guest-orders/claim': async () => ({
        code: (await createCode(t.db, ['claim', holder._id, emailKey(holder.email)])).code,
      }),
      'PUT /api/orders/:orderId/confirmation': () => ({ confirmed: true }),
      'PUT /api/message-gateway': () => GATEWAY,
      'DELETE /api/message-gateway': async () => {
        await asOwner('PUT', '/api/message-gateway', GATEWAY);
        return {};
      },
      'POST /api/message-gateway/test': async () => {
        await t.db.deleteFrom('message_gateway').execute();
        return { mobile: ADDRESS.mobile };
      },
    },
  };
};

import { newId } from '../../platform/database/ids';
import type { TopicSamples } from '../sample-context';

// No worker runs in these tests, so nothing is sent to it.
const url = 'http://127.0.0.1:9/';
const service = () => ({ name: `app-${newId()}`, url });
const key = () => ({ label: 'Courier', scopes: ['orders:read'] });
const webhook = () => ({ url, events: ['product.changed'] });

export const samples: TopicSamples = ({ t, asOwner }) => ({
  values: {
    ':serviceId': async () => (await asOwner('POST', '/api/services', service()))._id,
    ':keyId': async () => (await asOwner('POST', '/api/keys', key()))._id,
    ':webhookId': async () => (await asOwner('POST', '/api/webhooks', webhook()))._id,
    ':deliveryId': async () => {
      await t.db.deleteFrom('webhooks').execute();
      await asOwner('POST', '/api/webhooks', webhook());
      await t.makeProduct();
      return (await asOwner('GET', '/api/webhooks/deliveries?limit=1'))[0]._id;
    },
  },
  bodies: { 'POST /api/services': service, 'POST /api/keys': key, 'POST /api/webhooks': webhook },
});

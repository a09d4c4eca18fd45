import { newId } from '../../platform/database/ids';
import type { TopicSamples } from '../sample-context';
import { ADDRESS, PASSWORD } from '../test-shop';
import { turnOnTwoStep } from '../two-step';

export const samples: TopicSamples = ({ t, call, holder, asOwner }) => ({
  values: {
    ':userId': async () => {
      const person = await t.makePerson(call.endsWith('/two-step') ? 'packer' : 'shopper');
      const { _id } = person;
      if (person.staffRole) await turnOnTwoStep(t, person);
      // A block reaches everyone with the same number.
      await t.call(person, 'POST', '/api/addresses/new', { ...ADDRESS, mobile: '9000000001' });
      if (call === 'DELETE /api/blocked-buyers/:userId') await asOwner('PUT', `/api/blocked-buyers/${_id}`);
      return _id;
    },
    ':addressId': async () => (await t.call(holder, 'POST', '/api/addresses/new', ADDRESS)).data._id,
  },
  bodies: {
    'POST /api/users/register': () => ({
      username: 'Newcomer',
      email: `new-${newId().slice(0, 8)}@example.in`,
      password: PASSWORD,
    }),
    'POST /api/users/login': () => ({ email: holder.email, password: PASSWORD }),
    'POST /api/users/profile': () => ({ imageUrl: 'https://pictures.example/me.png' }),
    'POST /api/users/change-password': () => ({ password: PASSWORD }),
    'PUT /api/users/:userId': () => ({ isAdmin: true, isSuperAdmin: false }),
    'POST /api/addresses/new': () => ADDRESS,
    'PUT /api/addresses/:addressId': () => ({ ...ADDRESS, city: 'Pune' }),
    'POST /api/address-book': () => ({ ...ADDRESS, flat: 'Office' }),
    'PUT /api/address-book/:addressId': () => ({ ...ADDRESS, city: 'Pune' }),
    'POST /api/users/forgot-password': () => ({ email: holder.email }),
    'POST /api/users/reset-password': () => ({ token: 'unknown', password: PASSWORD }),
    'POST /api/users/reset-password/check': () => ({ token: 'unknown' }),
  },
});

import { collectMail } from '../../testing/mailbox';
import { testShop, type Person } from '../../testing/test-shop';
import { createSuperAdmin } from './super-admins';

const t = testShop();
const password = 'N3w!secret';

const WAYS: Record<string, (person: Person) => Promise<unknown>> = {
  'Change Password': (person) => t.call(person, 'POST', '/api/users/change-password', { password }),
  'a reset link': async ({ _id }) => {
    const { data } = await t.call(t.owner, 'POST', `/api/users/${_id}/reset-link`);
    await t.call(null, 'POST', '/api/users/reset-password', { token: data.url.split('#')[1], password });
  },
  'haat admin create': ({ email }) => createSuperAdmin(t.runtime, { email, password }),
};

test.each(Object.keys(WAYS))('the owner is mailed when the password is changed by %s', async (way) => {
  const person = await t.makePerson();
  await WAYS[way](person);
  const mails = await collectMail(t);
  expect(mails).toMatchObject([
    { subject: 'Your password has been changed', to: { value: [{ address: person.email }] } },
  ]);
  expect(mails[0].text).toContain('/users/forgot-password');
  expect(mails[0].text).not.toContain(password);
});

test('a refused password and a new account get no such mail', async () => {
  await t.call(await t.makePerson(), 'POST', '/api/users/change-password', { password: 'weak' });
  await createSuperAdmin(t.runtime, { email: 'new@example.in', password });
  expect(await collectMail(t)).toEqual([]);
});

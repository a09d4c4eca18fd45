import { line, placeOrder } from '../../testing/shopping';
import { rowsWhere } from '../../testing/stored';
import { testShop } from '../../testing/test-shop';

const t = testShop();
const SHOPPER = { isAdmin: false, isSuperAdmin: false };
const STALE = {
  status: 409,
  data: { reason: 'stale', changes: [{ field: 'isAdmin', was: false, now: true }] },
};

test.each(['PUT', 'DELETE'] as const)('a %s that is based on old roles changes nothing', async (method) => {
  const url = `/api/users/${(await t.makePerson('admin'))._id}`;
  expect(await t.call(t.owner, method, url, { ...SHOPPER, basedOn: SHOPPER })).toMatchObject(STALE);
  expect((await t.call(t.owner, 'GET', url)).data).toMatchObject({ isAdmin: true });
  const basedOn = { isAdmin: true, isSuperAdmin: false };
  expect((await t.call(t.owner, method, url, { ...SHOPPER, basedOn })).status).toBe(200);
});

test('of two admins who save roles at once, one is refused', async () => {
  const [url, other] = [`/api/users/${(await t.makePerson())._id}`, await t.makePerson('superAdmin')];
  const replies = await Promise.all([
    t.call(t.owner, 'PUT', url, { isAdmin: true, isSuperAdmin: false, basedOn: SHOPPER }),
    t.call(other, 'PUT', url, { isAdmin: true, isSuperAdmin: true, basedOn: SHOPPER }),
  ]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test.each([true, false])('a super admin sent with isAdmin %s is not said to be updated', async (isAdmin) => {
  const { _id, updatedAt } = await t.makePerson('superAdmin');
  expect(await t.call(t.owner, 'PUT', `/api/users/${_id}`, { isAdmin, isSuperAdmin: true })).toMatchObject({
    status: 200,
    msg: expect.stringMatching(/^Nothing was changed.*always an admin/),
    data: { isAdmin: true, isSuperAdmin: true, updatedAt },
  });
  expect(await rowsWhere(t, 'audit_log', 'subject_id', _id)).toEqual([]);
});

test('the list and the user say who is blocked', async () => {
  const buyer = await t.makePerson();
  await placeOrder(t, buyer, [line(await t.makeProduct())]);
  await t.call(t.owner, 'PUT', `/api/blocked-buyers/${buyer._id}`);
  const { data } = await t.call(t.owner, 'GET', '/api/users');
  expect(data.filter(({ blocked }: { blocked: boolean }) => blocked)).toMatchObject([{ _id: buyer._id }]);
  expect((await t.call(t.owner, 'GET', `/api/users/${buyer._id}`)).data.blocked).toBe(true);
});

test("a deleted user's reset links and queued mail go with them", async () => {
  const { _id, email } = await t.makePerson();
  await t.call(null, 'POST', '/api/users/forgot-password', { email });
  await t.call(t.owner, 'POST', `/api/users/${_id}/reset-link`);
  await t.call(t.owner, 'DELETE', `/api/users/${_id}`);
  expect(await rowsWhere(t, 'outbox', 'user_id', _id)).toEqual([]);
  expect(await rowsWhere(t, 'password_resets', 'user_id', _id)).toEqual([]);
});

import { hash, verify } from '@node-rs/argon2';
import { logIn } from '../../testing/shopping';
import { rowsWhere } from '../../testing/stored';
import { PASSWORD, testShop } from '../../testing/test-shop';

jest.mock('@node-rs/argon2', () => {
  const real = jest.requireActual('@node-rs/argon2');
  return { ...real, hash: jest.fn(real.hash), verify: jest.fn(real.verify) };
});

const t = testShop();
const register = (fields: object) =>
  t.call(null, 'POST', '/api/users/register', {
    username: 'Asha',
    email: 'new@example.in',
    password: PASSWORD,
    ...fields,
  });
const statusOfMe = async (as: { token: string }) => (await t.call(as, 'GET', '/api/users/me')).status;

test('an e-mail is one account in any letter case', async () => {
  const { data } = await register({ email: 'Asha@Example.in' });
  expect((await register({ email: 'asha@example.in' })).status).toBe(409);
  expect(await logIn(t, ' ASHA@EXAMPLE.IN ', ` ${PASSWORD} `)).toMatchObject({ status: 200, data });
});

test('roles sent at registration are ignored', async () => {
  expect(
    (await register({ email: 'bold@example.in', isAdmin: true, isSuperAdmin: true })).data,
  ).toMatchObject({ isAdmin: false, isSuperAdmin: false });
});

test.each([
  ['username', 'Abc'],
  ['username', ' Asha'],
  ['username', { $gt: '' }],
  ['username', 'As\0ha'],
  ['email', 'no-at-sign'],
  ['email', `${'a'.repeat(20)}@example.in`],
  ['password', 'Ab1!x'],
  ['password', 'Abcdef12'],
  ['password', 'abcdef1!'],
  ['password', 'Abcdefghijklmn1!'],
])('registration names the %s when it is %j', async (field, value) => {
  expect(await register({ [field]: value })).toMatchObject({ status: 400, data: { field } });
});

test('an unknown e-mail gets the answer of a wrong password, after one argon2 run of the same cost', async () => {
  async function attempt(email: string) {
    const [hashes, checks] = [jest.mocked(hash).mockClear().mock, jest.mocked(verify).mockClear().mock];
    const reply = await logIn(t, email, 'Wr0ng!pass');
    const runs = [
      ...(await Promise.all(hashes.results.map(({ value }) => value))),
      ...checks.calls.map(([stored]) => stored),
    ];
    return { reply, costs: runs.map((run) => String(run).split('$').slice(1, 4).join()) };
  }
  const known = await attempt(t.owner.email);
  expect(known).toMatchObject({
    reply: { status: 401 },
    costs: [expect.stringMatching(/^argon2id,v=19,m=\d+,t=\d/)],
  });
  expect(await attempt('nobody@example.in')).toEqual(known);
});

test("a change of password ends that person's other sessions, and the old password", async () => {
  const here = await t.makePerson();
  const elsewhere = await logIn(t, here.email, PASSWORD);
  expect(await statusOfMe(elsewhere)).toBe(200);
  await t.call(here, 'POST', '/api/users/change-password', { password: 'N3w!secret' });
  expect(await Promise.all([here, elsewhere, t.owner].map(statusOfMe))).toEqual([200, 401, 200]);
  expect((await logIn(t, here.email, PASSWORD)).status).toBe(401);
});

test('a token stops working at logout and at its expiry', async () => {
  const [leaver, sleeper] = [await t.makePerson(), await t.makePerson()];
  await t.call(leaver, 'POST', '/api/users/logout');
  await t.db
    .updateTable('sessions')
    .set({ expires_at: Date.now() })
    .where('user_id', '=', sleeper._id)
    .execute();
  expect(await Promise.all([leaver, sleeper].map(statusOfMe))).toEqual([401, 401]);
});

test('the next call of a demoted or deleted user is refused, and their products stay', async () => {
  const admin = await t.makePerson('admin');
  const addProduct = () => t.call(admin, 'POST', '/api/products', t.productInput());
  const { data } = await addProduct();
  await t.call(t.owner, 'PUT', `/api/users/${admin._id}`, { isAdmin: false, isSuperAdmin: false });
  expect((await addProduct()).status).toBe(403);
  await t.call(t.owner, 'DELETE', `/api/users/${admin._id}`);
  expect(await statusOfMe(admin)).toBe(401);
  expect((await t.call(null, 'GET', `/api/products/${data._id}`)).data.userObj.username).toBe('Deleted user');
  expect((await register({ email: admin.email })).status).toBe(200);
});

test('a super admin is always an admin, and cannot change or delete their own account', async () => {
  const { _id } = await t.makePerson();
  expect(
    (await t.call(t.owner, 'PUT', `/api/users/${_id}`, { isAdmin: false, isSuperAdmin: true })).data,
  ).toMatchObject({ isAdmin: true, isSuperAdmin: true });
  for (const method of ['PUT', 'DELETE'] as const) {
    expect((await t.call(t.owner, method, `/api/users/${t.owner._id}`, { isSuperAdmin: false })).status).toBe(
      403,
    );
  }
});

test.each(['PUT', 'DELETE'] as const)(
  'one of two super admins remains when each removes the other at once by %s',
  async (method) => {
    const pair = [await t.makePerson('superAdmin'), await t.makePerson('superAdmin')];
    await Promise.all(
      pair.map((person, at) =>
        t.call(person, method, `/api/users/${pair[1 - at]?._id}`, { isSuperAdmin: false }),
      ),
    );
    const rows = await Promise.all(pair.map(({ _id }) => rowsWhere(t, 'users', 'id', _id)));
    expect(
      rows
        .flat()
        .map((row) => row.is_super_admin)
        .sort(),
    ).toEqual([0, 1]);
  },
);

test('a registration that is repeated with its key gets the same account, and any other is refused', async () => {
  const person = { username: 'Asha', email: 'again@example.in', password: PASSWORD };
  const send = (key: string, fields = {}) =>
    t.call(null, 'POST', '/api/users/register', { ...person, ...fields }, { 'idempotency-key': key });
  const [first, second] = await Promise.all([send('one'), send('one')]);
  expect(first.status).toBe(200);
  expect(second).toEqual(first);
  expect(await send('two')).toMatchObject({ status: 409, data: { field: 'email' } });
  expect((await send('one', { password: 'Oth3r!pass' })).status).toBe(409);
  expect((await send('one', { username: 'Usha' })).status).toBe(409);
  await t.call(t.owner, 'DELETE', `/api/users/${first.data._id}`);
  expect((await send('one')).status).toBe(200);
});

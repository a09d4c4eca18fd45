import { shortId } from '@haat/shared-contracts/api/ids';
import type { AuditRecord } from '@haat/shared-contracts/audit/audit-entry';
import { runHaat } from '../../testing/run-haat';
import { line, placeOrder } from '../../testing/shopping';
import { madeUpBuild, newBundleName, releaseCalls } from '../../testing/test-releases';
import { ADDRESS, testShop } from '../../testing/test-shop';

const t = testShop();

async function found(words: string): Promise<AuditRecord[]> {
  return (await t.call(t.owner, 'GET', `/api/audit?q=${encodeURIComponent(words)}`)).data;
}

async function wholeLog(): Promise<string> {
  return JSON.stringify(await t.db.selectFrom('audit_log').selectAll().execute()).toLowerCase();
}

test('keeps who changed which fields, and nothing of a refused change', async () => {
  await t.call(t.owner, 'PUT', '/api/settings/cod', { largestOrder: 5000 });
  await t.call(t.owner, 'PUT', '/api/settings/cod', { largestOrder: -1 });
  expect(await found('settings DELIVERY')).toEqual([
    {
      _id: expect.any(String),
      actorId: t.owner._id,
      actorName: t.owner.username,
      action: 'settings.edit',
      subjectId: 'cod',
      summary: 'Saved the settings for Cash on Delivery',
      before: { largestOrder: null },
      after: { largestOrder: 5000 },
      createdAt: expect.any(String),
    },
  ]);
});

test('finds entries by the last five characters of an id, newest first and a page at a time', async () => {
  const person = await t.makePerson();
  for (const isAdmin of [true, false, true])
    await t.call(t.owner, 'PUT', `/api/users/${person._id}`, { isAdmin });
  const url = `/api/audit?limit=2&q=%23${shortId(person._id)}`;
  const first = await t.call(t.owner, 'GET', url);
  expect(first).toMatchObject({
    total: 3,
    data: [{ after: { isAdmin: true } }, { after: { isAdmin: false } }],
  });
  expect(await t.call(t.owner, 'GET', `${url}&cursor=${first.nextCursor}`)).toMatchObject({
    data: [{ action: 'user.roles', before: { isAdmin: false } }],
    nextCursor: null,
  });
  expect(await found('_%')).toEqual([]);
});

test("deleting a user keeps their entries, without the user's name, e-mail or address", async () => {
  const person = await t.makePerson();
  const order = (await placeOrder(t, person, [line(await t.makeProduct())])).data;
  const address = { ...ADDRESS, name: 'Farida Begum', mobile: '9123456780', street: 'Lily Lane' };
  await t.call(t.owner, 'PUT', `/api/orders/${order._id}/address`, address);
  await t.call(t.owner, 'PUT', `/api/users/${person._id}`, { isAdmin: true });
  await t.call(t.owner, 'PUT', `/api/blocked-buyers/${person._id}`);
  await runHaat(t.env, 'admin', 'create', person.email);
  const personal = [
    person.username,
    person.email,
    address.name,
    address.mobile,
    address.street,
    ADDRESS.street,
  ];
  const left = async () => {
    const log = await wholeLog();
    return personal.filter((each) => log.includes(each.toLowerCase()));
  };
  expect(await left()).toEqual(personal.filter((each) => each !== person.email));

  await t.call(t.owner, 'DELETE', `/api/users/${person._id}`);
  expect(await left()).toEqual([]);
  expect((await found(person._id)).map(({ summary }) => summary)).toEqual([
    `Deleted the user ${shortId(person._id)}`,
    'Made a deleted user a super admin, with a new password',
    'Blocked a deleted user from ordering',
    'Set the roles of a deleted user',
  ]);
  expect(await found(`order.address ${order._id}`)).toMatchObject([{ after: { street: '(removed)' } }]);
});

test('records `haat admin create` without the password, and forgets the e-mail with the user', async () => {
  const { out } = await runHaat(t.env, 'admin', 'create', 'second@example.in');
  const [entry] = await found('user.create');
  expect(entry).toMatchObject({
    actorId: null,
    actorName: 'haat admin create',
    after: { email: 'second@example.in' },
  });
  expect(await wholeLog()).not.toContain(out.split('Password: ')[1].toLowerCase());
  expect(await wholeLog()).not.toContain('argon2');
  await t.call(t.owner, 'DELETE', `/api/users/${entry.subjectId}`);
  expect(await wholeLog()).not.toContain('second@');
});

test('a deleted admin is still named on what they did', async () => {
  const admin = await t.makePerson('superAdmin');
  await t.call(admin, 'PUT', '/api/settings/identity', { name: 'Mela' });
  await t.call(t.owner, 'DELETE', `/api/users/${admin._id}`);
  expect(await found(admin.username)).toMatchObject([{ actorName: admin.username, after: { name: 'Mela' } }]);
});

test('records each step of a release, and no token or preview link', async () => {
  const { post, publish, release } = releaseCalls(t);
  const bundle = newBundleName();
  const [first, second] = [madeUpBuild(bundle), madeUpBuild(bundle)];
  const token = (await runHaat(t.env, 'release', 'token', bundle, '--label', 'CI')).out;
  await t.call(null, 'POST', `/api/releases/${bundle}/publish`, first.upload, {
    authorization: `Bearer ${token}`,
  });
  await publish(first);
  await release(first);
  await release(second, 10);
  const link = (await post('previews', { releases: [second.id] })).data.url;
  await post(`${bundle}/rollback`);
  await release(second);
  await post(`${bundle}/rollback`);
  await post(`${bundle}/prune`);
  await runHaat(t.env, 'release', 'revoke', token);

  const entries = (await found(bundle)).reverse();
  expect(entries.map(({ action }) => action.replace('release.', ''))).toEqual([
    ...['token.create', 'publish', 'promote', 'publish', 'canary', 'preview'],
    ...['withdraw', 'promote', 'rollback', 'prune', 'token.revoke'],
  ]);
  expect(entries[1]).toMatchObject({ actorId: null, actorName: expect.stringMatching(/^CI /) });
  expect(entries[8]).toMatchObject({
    actorId: t.owner._id,
    before: { live: second.id },
    after: { live: first.id },
  });
  expect(await wholeLog()).not.toMatch(/[0-9a-f]{64}/);
  expect([token, link]).toEqual([
    expect.stringMatching(/[0-9a-f]{64}/),
    expect.stringMatching(/[0-9a-f]{64}/),
  ]);
});

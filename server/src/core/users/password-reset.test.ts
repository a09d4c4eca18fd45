import { collectMail, PUBLIC_URL } from '../../testing/mailbox';
import { logIn } from '../../testing/shopping';
import { everythingStored } from '../../testing/stored';
import { PASSWORD, testShop, type Person } from '../../testing/test-shop';
import { claimMail, releaseClaim, type QueuedMail } from '../mail/outbox';
import { requestReset } from './password-reset';

const t = testShop();
const NEW_PASSWORD = 'N3w!secret';
const DEAD = { status: 400, msg: expect.stringContaining('expired or was already used') };

const forget = (email: string) =>
  t.call(
    null,
    'POST',
    '/api/users/forgot-password',
    { email },
    { host: 'other.example', 'x-forwarded-host': 'other.example' },
  );
const reset = (token: string, password = NEW_PASSWORD) =>
  t.call(null, 'POST', '/api/users/reset-password', { token, password });

async function tokenFor(person: Person) {
  await forget(person.email.toUpperCase());
  const [mail] = await collectMail(t);
  const [address, token] = (/https?:\S+/.exec(mail.text ?? '')?.[0] ?? '').split('#');
  expect(address).toBe(`${PUBLIC_URL}/users/reset-password`);
  return token;
}

beforeEach(() => collectMail(t));
afterEach(() => jest.restoreAllMocks());

test('the link sets the password once, ends every session, and is never stored', async () => {
  const person = await t.makePerson();
  const [token, other] = [await tokenFor(person), await tokenFor(person)];
  expect(JSON.stringify(await everythingStored(t))).not.toContain(token);
  expect(await reset(token, 'weak')).toMatchObject({ status: 400, data: { field: 'password' } });
  const tries = await Promise.all([reset(token), reset(token)]);
  expect(tries.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect(await reset(other)).toMatchObject(DEAD);
  expect((await t.call(person, 'GET', '/api/users/me')).status).toBe(401);
  expect((await logIn(t, person.email, PASSWORD)).status).toBe(401);
  expect((await logIn(t, person.email, NEW_PASSWORD)).status).toBe(200);
});

test('the link dies after an hour, with a change of password, and with the account', async () => {
  const [late, changed, deleted] = [await t.makePerson(), await t.makePerson(), await t.makePerson()];
  const tokens = [await tokenFor(late), await tokenFor(changed), await tokenFor(deleted)];
  await t.call(changed, 'POST', '/api/users/change-password', { password: PASSWORD });
  await t.call(t.owner, 'DELETE', `/api/users/${deleted._id}`);
  expect(await reset(tokens[1])).toMatchObject(DEAD);
  expect(await reset(tokens[2])).toMatchObject(DEAD);
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 60 * 60_000);
  expect(await reset(tokens[0])).toMatchObject(DEAD);
});

test('an unknown address gets the same answer, and no mail', async () => {
  expect(await forget('nobody@example.in')).toEqual(await forget(t.owner.email));
  expect(await collectMail(t)).toHaveLength(1);
});

test('one person gets at most five links in an hour', async () => {
  const person = await t.makePerson();
  let mails = 0;
  for (let asked = 0; asked < 7; asked++) {
    await forget(person.email);
    mails += (await collectMail(t)).length;
  }
  expect(mails).toBe(5);
});

test('many requests at once send one mail', async () => {
  const person = await t.makePerson();
  await Promise.all(Array.from({ length: 8 }, () => requestReset(t.runtime, person.email)));
  expect(await collectMail(t)).toHaveLength(1);
});

test('asking again sends a mail that was put off for hours, but not one that is under way', async () => {
  const person = await t.makePerson();
  await forget(person.email);
  const claimed = (await claimMail(t.runtime.db)) as QueuedMail;
  await forget(person.email);
  expect(await collectMail(t)).toHaveLength(0);
  await releaseClaim(t.runtime.db, claimed, { due_at: Date.now() + 8 * 3_600_000, refusals: 10 });
  await forget(person.email);
  expect(await collectMail(t)).toHaveLength(1);
});

test('a link can be checked without being used up', async () => {
  const person = await t.makePerson();
  const token = await tokenFor(person);
  const check = () => t.call(null, 'POST', '/api/users/reset-password/check', { token });
  expect(await check()).toMatchObject({ status: 200, data: { email: person.email } });
  expect((await reset(token)).status).toBe(200);
  expect(await check()).toMatchObject(DEAD);
});

test('a mail is promised only by a shop that has a mail server', async () => {
  expect(await forget('nobody@example.in')).toMatchObject({
    msg: expect.stringContaining('does not send mail'),
    data: { sendsMail: false },
  });
  jest.replaceProperty(t.runtime, 'settings', { ...t.runtime.settings, smtpUrl: 'smtp://127.0.0.1' });
  expect(await forget('nobody@example.in')).toMatchObject({
    msg: expect.stringContaining('on its way'),
    data: { sendsMail: true },
  });
});

test('a super admin hands out a link, which is audited and never stored', async () => {
  const person = await t.makePerson();
  const handOut = (id: string) =>
    t.call(t.owner, 'POST', `/api/users/${id}/reset-link`, undefined, { origin: PUBLIC_URL });
  const [address, token] = (await handOut(person._id)).data.url.split('#');
  expect(address).toBe(`${PUBLIC_URL}/users/reset-password`);
  expect((await t.call(t.owner, 'GET', `/api/audit?q=${person._id}`)).data).toMatchObject([
    { action: 'user.reset-link', actorId: t.owner._id },
  ]);
  expect(JSON.stringify(await everythingStored(t))).not.toContain(token);
  expect((await reset(token)).status).toBe(200);
  expect((await logIn(t, person.email, NEW_PASSWORD)).status).toBe(200);
  expect((await handOut(t.owner._id)).status).toBe(403);
});

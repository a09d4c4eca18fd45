import { URI } from 'otpauth';
import { run } from '../../../app/cli/run';
import { everythingStored } from '../../../testing/stored';
import { PASSWORD, testShop, type Person, type Role } from '../../../testing/test-shop';
import { appCode, turnOnTwoStep } from '../../../testing/two-step';
import { stepOfCode } from './authenticator';

const t = testShop({ HAAT_RATE_LIMIT: 'on' });

let now: number;
beforeEach(() => {
  now = Date.now();
  jest.spyOn(Date, 'now').mockImplementation(() => now);
});
afterEach(() => jest.restoreAllMocks());

const logIn = ({ email }: Person, code?: string, password = PASSWORD) =>
  t.call(null, 'POST', '/api/users/login', { email, password, code });
const isLoggedIn = async (person: { token: string }) =>
  (await t.call(person, 'GET', '/api/users/me')).status === 200;
const CODE_NEEDED = { status: 401, data: { reason: 'two-step' } };

/** The clock is then a step past the code that turned it on. */
async function withTwoStep(role: Role = 'packer') {
  const person = await t.makePerson(role);
  const setup = await turnOnTwoStep(t, person);
  now += 30_000;
  return { person, ...setup };
}

function wrongCode(secret: string) {
  const right = [-1, 0, 1].map((steps) => appCode(secret, steps));
  return ['000000', '111111', '222222', '333333'].find((code) => !right.includes(code));
}

async function haat(...args: string[]) {
  const lines: string[] = [];
  const code = await run(args, {
    env: { ...t.env, HAAT_ADMIN_PASSWORD: PASSWORD },
    packageRoot: t.runtime.settings.dataDir,
    print: (line) => lines.push(line),
    warn: (line) => lines.push(line),
    output: process.stdout,
    stopRequested: () => Promise.resolve(),
  });
  return { code, output: lines.join('\n') };
}

test('reads the codes of RFC 6238', () => {
  const secret = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
  now = 1_111_111_109_000;
  expect(stepOfCode(secret, '081804')).toBe(0x23523ec);
  expect(stepOfCode(secret, '050471')).toBe(0x23523ed);
  expect(stepOfCode(secret, '287082')).toBeNull();
});

describe('setting up', () => {
  test('changes no login until a right code confirms it, and then ends the other sessions', async () => {
    const person = await t.makePerson('accountant');
    const { secret, uri } = (await t.call(person, 'POST', '/api/two-step/setup')).data;
    expect(URI.parse(uri)).toMatchObject({ issuer: 'Haat', label: person.email, secret: { base32: secret } });
    expect((await t.call(person, 'POST', '/api/two-step/on', { code: wrongCode(secret) })).status).toBe(400);
    const other = await logIn(person);
    expect(other.status).toBe(200);

    const on = await t.call(person, 'POST', '/api/two-step/on', { code: appCode(secret) });
    expect(new Set(on.data).size).toBe(8);
    expect([await isLoggedIn(person), await isLoggedIn(other)]).toEqual([true, false]);
    expect(await logIn(person)).toMatchObject(CODE_NEEDED);
  });

  test('cannot replace the secret, or turn it off, from a session alone', async () => {
    const { person, secret } = await withTwoStep();
    expect((await t.call(person, 'POST', '/api/two-step/setup')).status).toBe(409);
    for (const change of ['off', 'recovery-codes']) {
      const reply = await t.call(person, 'POST', `/api/two-step/${change}`, { code: wrongCode(secret) });
      expect(reply.status).toBe(400);
    }
    expect((await t.call(person, 'POST', '/api/two-step/off', { code: appCode(secret) })).status).toBe(200);
    expect((await logIn(person)).status).toBe(200);
  });

  test('keeps the secret out of the audit log, and the recovery codes out of the database', async () => {
    const { secret, recoveryCodes } = await withTwoStep();
    const audit = JSON.stringify(await t.call(t.owner, 'GET', '/api/audit'));
    expect(audit).toContain('Turned on two-step login');
    expect(audit).not.toContain(secret);
    const stored = JSON.stringify(await everythingStored(t)).replaceAll('-', '');
    expect(recoveryCodes.filter((code) => stored.includes(code.replaceAll('-', '')))).toEqual([]);
  });
});

describe('logging in', () => {
  test('needs both the password and the code, and only the right password learns that', async () => {
    const { person, secret } = await withTwoStep();
    expect(await logIn(person, appCode(secret), 'Wr0ng!pass')).toMatchObject({ status: 401, data: null });
    expect(await logIn(person)).toEqual({ ...CODE_NEEDED, msg: expect.any(String) });
    expect(await isLoggedIn(await logIn(person, appCode(secret).replace(/^.../, '$& ')))).toBe(true);
  });

  test('does not count being asked for the code as a failed login', async () => {
    const { person, secret } = await withTwoStep();
    for (let asked = 0; asked < 11; asked++) expect(await logIn(person)).toMatchObject(CODE_NEEDED);
    expect((await logIn(person, appCode(secret))).status).toBe(200);
  });

  test('accepts a code once, even when it is sent three times at once, and no earlier code after it', async () => {
    const { person, secret } = await withTwoStep();
    const replies = await Promise.all([1, 2, 3].map(() => logIn(person, appCode(secret, 1))));
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 400, 400]);
    expect((await logIn(person, appCode(secret))).msg).toMatch(/has been used/);
  });

  test("allows for a phone's clock that is one step off, and no more", async () => {
    const { person, secret } = await withTwoStep();
    now += 5 * 30_000;
    const statuses = [];
    for (const steps of [-2, 2, -1, 1]) statuses.push((await logIn(person, appCode(secret, steps))).status);
    expect(statuses).toEqual([400, 400, 200, 200]);
  });

  test('waits a minute after five wrong codes, and twice as long after the next', async () => {
    const { person, secret } = await withTwoStep();
    const replies = await Promise.all([1, 2, 3, 4, 5, 6, 7].map(() => logIn(person, wrongCode(secret))));
    expect(replies.filter(({ status }) => status === 400)).toHaveLength(5);
    expect(await logIn(person, appCode(secret))).toMatchObject({
      status: 429,
      msg: 'Too many wrong codes. Please try again in a minute',
    });
    now += 60_000;
    expect((await logIn(person, wrongCode(secret))).status).toBe(400);
    expect((await logIn(person, appCode(secret))).msg).toMatch(/in 2 minutes/);
    now += 120_000;
    expect((await logIn(person, appCode(secret))).status).toBe(200);
  });

  test('takes each recovery code once, in any letter case, and during a wait too', async () => {
    const { person, secret, recoveryCodes } = await withTwoStep();
    const [code = ''] = recoveryCodes;
    for (let tries = 0; tries < 5; tries++) await logIn(person, wrongCode(secret));
    expect((await logIn(person, code.toUpperCase().replaceAll('-', ' '))).status).toBe(200);
    expect((await logIn(person, code)).status).toBe(400);
    expect((await t.call(person, 'GET', '/api/two-step')).data).toEqual({ on: true, recoveryCodesLeft: 7 });
  });

  test("refuses another person's recovery code, and one that was replaced", async () => {
    const [{ person, secret, recoveryCodes }, other] = [await withTwoStep(), await withTwoStep()];
    const renewed = await t.call(person, 'POST', '/api/two-step/recovery-codes', { code: appCode(secret) });
    expect((await logIn(person, other.recoveryCodes[0])).status).toBe(400);
    expect((await logIn(person, recoveryCodes[0])).status).toBe(400);
    expect((await logIn(person, renewed.data[0])).status).toBe(200);
  });

  test('still needs the code after a password reset, and after `haat admin create`', async () => {
    const { person } = await withTwoStep();
    const { url } = (await t.call(t.owner, 'POST', `/api/users/${person._id}/reset-link`)).data;
    const [token] = /[\w-]{43}/.exec(url) ?? [];
    const reset = await t.call(null, 'POST', '/api/users/reset-password', {
      token,
      password: 'An0ther!pass',
    });
    expect(reset).toEqual({ status: 200, msg: expect.any(String), data: { email: person.email } });
    expect(await logIn(person, undefined, 'An0ther!pass')).toMatchObject(CODE_NEEDED);
    expect((await haat('admin', 'create', person.email)).code).toBe(0);
    expect(await logIn(person)).toMatchObject(CODE_NEEDED);
  });
});

describe('a lost phone', () => {
  test('is reset by another super admin, which logs it out', async () => {
    const { person } = await withTwoStep('superAdmin');
    const url = `/api/users/${person._id}`;
    expect((await t.call(t.owner, 'GET', url)).data.twoStep).toBe(true);
    expect((await t.call(person, 'DELETE', `${url}/two-step`)).status).toBe(403);
    expect((await t.call(t.owner, 'DELETE', `${url}/two-step`)).data).not.toHaveProperty('twoStep');
    expect(await isLoggedIn(person)).toBe(false);
    expect((await logIn(person)).status).toBe(200);
  });

  test('is reset by the command', async () => {
    const { person } = await withTwoStep('superAdmin');
    expect(await haat('admin', 'reset-two-step', 'nobody@example.in')).toMatchObject({ code: 1 });
    expect((await haat('admin', 'reset-two-step', person.email.toUpperCase())).output).toMatch(/is now off/);
    expect(await isLoggedIn(person)).toBe(false);
    expect((await logIn(person)).status).toBe(200);
    expect((await haat('admin', 'reset-two-step', person.email)).output).toMatch(/nothing was changed/);
  });
});

test.each([
  ['their last role', 'PUT', { staffRole: null }],
  ['the user', 'DELETE', undefined],
] as const)('the secret and the recovery codes go with %s', async (_what, method, body) => {
  const { person } = await withTwoStep();
  expect((await t.call(t.owner, method, `/api/users/${person._id}`, body)).status).toBe(200);
  for (const table of ['two_step_logins', 'recovery_codes'] as const) {
    expect(await t.db.selectFrom(table).selectAll().where('user_id', '=', person._id).execute()).toEqual([]);
  }
});

import type { Environment } from '../../platform/runtime/settings';
import { PASSWORD, testShop } from '../../testing/test-shop';
import { run } from './run';

const t = testShop();

async function adminCreate(email: string, env: Environment = {}) {
  const printed: string[] = [];
  const warned: string[] = [];
  const code = await run(['admin', 'create', email], {
    env: { ...t.env, ...env },
    packageRoot: t.runtime.settings.dataDir,
    print: (line) => printed.push(line),
    warn: (line) => warned.push(line),
    output: process.stdout,
    stopRequested: () => Promise.resolve(),
  });
  const output = printed.join('\n');
  return { code, output, warned, password: /^Password: (.+)$/m.exec(output)?.[1] };
}

const logIn = (email: string, password?: string) =>
  t.call(null, 'POST', '/api/users/login', { email, password });

test('makes a super admin who can log in with the printed password', async () => {
  const { code, password } = await adminCreate('new@example.in');
  expect(code).toBe(0);
  expect((await logIn('new@example.in', password)).data).toMatchObject({ isAdmin: true, isSuperAdmin: true });
});

test('restores access to an account, in any letter case, and ends its old password and logins', async () => {
  const person = await t.makePerson();
  const { password } = await adminCreate(person.email.toUpperCase());
  expect((await logIn(person.email, password)).data).toMatchObject({ _id: person._id, isSuperAdmin: true });
  expect((await logIn(person.email, PASSWORD)).status).toBe(401);
  expect((await t.call(person, 'GET', '/api/users/me')).status).toBe(401);
});

test('takes the password from HAAT_ADMIN_PASSWORD, and does not print it', async () => {
  const chosen = 'a long chosen password';
  const { output } = await adminCreate('chosen@example.in', { HAAT_ADMIN_PASSWORD: chosen });
  expect(output).not.toContain(chosen);
  expect((await logIn('chosen@example.in', chosen)).status).toBe(200);
});

test('refuses what is not an e-mail address', async () => {
  expect(await adminCreate('owner')).toMatchObject({
    code: 1,
    output: '',
    warned: ['Give an e-mail address like name@example.in.'],
  });
});

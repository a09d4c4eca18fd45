import { TOTP } from 'otpauth';
import type { Person, TestShop } from './test-shop';

/** What the authenticator app shows, that many 30-second steps from now. */
export function appCode(secret: string, steps = 0): string {
  return new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });
}

/** Uses up the present code. */
export async function turnOnTwoStep(t: TestShop, person: Person) {
  const secret: string = (await t.call(person, 'POST', '/api/two-step/setup')).data.secret;
  const { data } = await t.call(person, 'POST', '/api/two-step/on', { code: appCode(secret) });
  return { secret, recoveryCodes: data as string[] };
}

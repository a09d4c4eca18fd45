/** Time-based codes (RFC 6238), with the settings that every authenticator app supports: SHA-1, 6 digits, 30 s. */

import type { TwoStepSetup } from '@haat/shared-contracts/two-step/two-step';
import { Secret, TOTP } from 'otpauth';

export const APP_CODE = /^\d{6}$/;

export function newSetup(shopName: string, email: string): TwoStepSetup {
  // Apps split the entry's name at its first colon.
  const totp = new TOTP({
    issuer: shopName.replaceAll(':', ' '),
    label: email,
    secret: new Secret({ size: 20 }),
  });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** The step that the code belongs to, or null if it is wrong. A phone's clock may be one step off. */
export function stepOfCode(secret: string, token: string): number | null {
  const totp = new TOTP({ secret });
  const timestamp = Date.now();
  const offset = totp.validate({ token, timestamp, window: 1 });
  return offset === null ? null : totp.counter({ timestamp }) + offset;
}

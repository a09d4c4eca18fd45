import { hash, verify } from '@node-rs/argon2';
import { randomInt } from 'node:crypto';

/** The library's default is argon2id with 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password);
}

/** Takes as long when there is no stored hash, so the time taken does not tell who has an account. */
export async function passwordMatches(stored: string | null | undefined, password: string): Promise<boolean> {
  if (stored) return verify(stored, password);
  await hash(password);
  return false;
}

/** It passes the rule for new passwords, and has no character that is easily misread or needs quoting. */
export function generatePassword(): string {
  const pick = (letters: string, count: number): string =>
    Array.from({ length: count }, () => letters[randomInt(letters.length)]).join('');
  const [upper, lower, digits] = ['ABCDEFGHJKLMNPQRSTUVWXYZ', 'abcdefghijkmnpqrstuvwxyz', '23456789'];
  const any = upper + lower + digits;
  return `${pick(upper, 1)}${pick(lower, 1)}${pick(any, 5)}-${pick(any, 6)}${pick(digits, 1)}`;
}

import { LIMITS } from '../limits';

const EMAIL = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;

export function looksLikeEmail(value: string): boolean {
  return value.length <= LIMITS.credentialLength && EMAIL.test(value);
}

/** The form in which e-mail addresses are compared. */
export function emailKey(email: string): string {
  return email.normalize('NFC').toLowerCase();
}

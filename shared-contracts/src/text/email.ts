import { LIMITS } from '../limits';

const EMAIL = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;

export function looksLikeEmail(value: string): boolean {
  return value.length <= LIMITS.credentialLength && EMAIL.test(value);
}

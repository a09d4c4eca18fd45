import { isIPv4 } from 'node:net';

/** Takes a URL's `hostname`. */
export function isLoopbackHost(hostname: string): boolean {
  if (isIPv4(hostname)) return hostname.startsWith('127.');
  return ['localhost', '[::1]'].includes(hostname.toLowerCase());
}

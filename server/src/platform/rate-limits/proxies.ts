import type { FastifyServerOptions } from 'fastify';
import ipaddr from 'ipaddr.js';

const PRIVATE_RANGES = ['loopback', 'private', 'uniqueLocal'];

/** Only the connection itself counts, so a shopper with a private address cannot pass for a further proxy. */
function isBridge(address: string, hop: number): boolean {
  return hop === 0 && ipaddr.isValid(address) && PRIVATE_RANGES.includes(ipaddr.process(address).range());
}

/** Whose X-Forwarded-For is believed. `bridge` is for a container, whose gateway's address is not known beforehand. */
export function proxyTrust(trustedProxies: string[]): FastifyServerOptions['trustProxy'] {
  if (trustedProxies.includes('none')) return false;
  return trustedProxies.includes('bridge') ? isBridge : trustedProxies;
}

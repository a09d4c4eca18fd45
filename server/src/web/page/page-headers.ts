import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { PAGE_STYLE } from '../../platform/http/page-style';
import type { Runtime } from '../../platform/runtime/runtime';
import type { Settings } from '../../platform/runtime/settings';
import { EARLY_TAPS_SCRIPT } from './early-taps';
import { RECOVERY_SCRIPT } from './recovery-script';

export function inlineHash(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

const STYLE_HASH = inlineHash(PAGE_STYLE);
const SCRIPT_HASHES = [EARLY_TAPS_SCRIPT, RECOVERY_SCRIPT].map(inlineHash);

/** Code comes only from the shop and the operator's list. Pictures may be links to anywhere. */
function policyOf({ bundleOrigins, cloudinary }: Settings, styleHashes: string[]): string {
  const bundles = ["'self'", ...bundleOrigins];
  const directives = {
    'default-src': ["'none'"],
    'script-src': [...bundles, ...SCRIPT_HASHES],
    'style-src': [...bundles, STYLE_HASH, ...styleHashes],
    'font-src': bundles,
    'img-src': ["'self'", 'data:', 'blob:', 'https:', 'http:'],
    'connect-src': [...bundles, ...(cloudinary ? [new URL(cloudinary.uploadUrl).origin] : [])],
    'form-action': ["'self'"],
    'base-uri': ["'none'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

/** A page differs by browser and changes with each release, so a cache must revalidate it. */
export function setPageHeaders(
  { settings }: Runtime,
  reply: FastifyReply,
  styleHashes: string[] = [],
): FastifyReply {
  return reply.type('text/html; charset=utf-8').headers({
    'cache-control': 'private, no-cache',
    'content-security-policy': policyOf(settings, styleHashes),
    // Under `no-referrer`, the shop's own forms would hide their origin from it.
    'referrer-policy': 'same-origin',
  });
}

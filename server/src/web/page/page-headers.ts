import { createHash } from 'node:crypto';
import type { PublicSettings } from '@haat/shared-contracts/settings/settings';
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

/** Where each service's script comes from, and where it reports to. */
const ANALYTICS_HOSTS = {
  googleId: {
    script: ['https://www.googletagmanager.com'],
    connect: [
      'https://*.google-analytics.com',
      'https://*.analytics.google.com',
      'https://*.googletagmanager.com',
    ],
  },
  metaPixelId: { script: ['https://connect.facebook.net'], connect: ['https://www.facebook.com'] },
};

/** Code comes only from the shop, the operator's list and the merchant's analytics. Pictures may be links to anywhere. */
function policyOf(
  { bundleOrigins, cloudinary }: Settings,
  styleHashes: string[],
  analytics: PublicSettings['analytics'],
): string {
  const used = (['googleId', 'metaPixelId'] as const).flatMap((id) =>
    analytics?.[id] ? ANALYTICS_HOSTS[id] : [],
  );
  const bundles = ["'self'", ...bundleOrigins];
  const directives = {
    'default-src': ["'none'"],
    'script-src': [...bundles, ...SCRIPT_HASHES, ...used.flatMap(({ script }) => script)],
    'style-src': [...bundles, STYLE_HASH, ...styleHashes],
    'font-src': bundles,
    'img-src': ["'self'", 'data:', 'blob:', 'https:', 'http:'],
    'connect-src': [
      ...bundles,
      ...(cloudinary ? [new URL(cloudinary.uploadUrl).origin] : []),
      ...used.flatMap(({ connect }) => connect),
    ],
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
  analytics?: PublicSettings['analytics'],
): FastifyReply {
  return reply.type('text/html; charset=utf-8').headers({
    'cache-control': 'private, no-cache',
    'content-security-policy': policyOf(settings, styleHashes, analytics),
    // Under `no-referrer`, the shop's own forms would hide their origin from it.
    'referrer-policy': 'same-origin',
  });
}

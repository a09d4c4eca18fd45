import { sign, signatureMatches } from '../../platform/database/signatures';
import type { Db } from '../../platform/database/tables';
import { findRelease } from './live-releases';
import type { Release } from './release';

export const PREVIEW_COOKIE = 'haat_preview';

export interface Preview {
  /** The same for everyone who follows one link. */
  id: string;
  releases: Release[];
  expiresAt: number;
}

async function signatureOf(db: Db, claim: string): Promise<string> {
  return (await sign(db, 'preview', claim)).toString('hex');
}

/** `EXPIRY-ID-ID.SIGNATURE`. It names published releases only, never a URL. */
export async function signPreview(db: Db, releases: Release[], expiresAt: number): Promise<string> {
  const claim = [expiresAt, ...releases.map(({ id }) => id)].join('-');
  return `${claim}.${await signatureOf(db, claim)}`;
}

/** Undefined for a token that is forged or expired, or whose releases have been pruned. */
export async function readPreview(db: Db, token = ''): Promise<Preview | undefined> {
  const [, claim, signature] = /^([0-9a-f-]+)\.([0-9a-f]{64})$/.exec(token) ?? [];
  if (!claim || !signature) return undefined;
  if (!signatureMatches(signature, await signatureOf(db, claim))) return undefined;
  const [expiry, ...ids] = claim.split('-');
  const releases = await Promise.all(ids.map((id) => findRelease(db, id)));
  if (Number(expiry) <= Date.now() || !releases.every((release) => release !== undefined)) return undefined;
  return { id: signature.slice(0, 12), releases, expiresAt: Number(expiry) };
}

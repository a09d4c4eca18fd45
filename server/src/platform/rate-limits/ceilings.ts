import type { RateLimit } from '@haat/shared-contracts/api/rate-limit';
import { emailKey } from '@haat/shared-contracts/text/email';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../database/tables';
import type { Caller } from '../http/callers';

export interface Attempt {
  request: FastifyRequest;
  network: string;
  user: Caller | null;
  /** Already checked by the call's schema. */
  body: unknown;
}

export interface Ceiling {
  /** Whose attempts share this ceiling. */
  per: string[];
  max: number;
  /** Once this ceiling is reached, an attempt counts against that one instead of being refused. */
  overflow?: Ceiling;
}

/** Lets a route change its declared ceilings for one attempt. An empty list exempts the attempt. */
export type AdjustCeilings = (db: Db, attempt: Attempt, declared: Ceiling[]) => Promise<Ceiling[]>;

/** Narrowest first, so that someone who is over their own ceiling uses up nobody else's. */
export function declaredCeilings(limit: RateLimit, { user, network, body }: Attempt): Ceiling[] {
  const account = ['account', user?._id ?? ''];
  if (limit.perAdmin && user?.isAdmin) return [{ per: account, max: limit.perAdmin }];
  const email = limit.perEmailAndNetwork ? emailKey((body as { email: string }).email) : '';
  const ceilings = [
    { per: account, max: limit.perAccount },
    { per: ['email', email, network], max: limit.perEmailAndNetwork },
    { per: ['network', network], max: limit.perNetwork },
  ];
  return ceilings.flatMap(({ per, max }) => (max ? [{ per, max }] : []));
}

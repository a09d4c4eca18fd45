import { IDEMPOTENCY_HEADER } from '@haat/shared-contracts/api/protocol';
import type { LoginInput } from '@haat/shared-contracts/users/inputs';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../database/tables';
import type { Caller } from '../../core/users/sessions';
import { emailKey } from '../../core/users/users';
import { recogniseLogin } from './known-logins';

export interface Attempt {
  request: FastifyRequest;
  network: string;
  user: Caller | null;
  /** Already checked by the route's schema. */
  body: unknown;
}

export interface Ceiling {
  /** Whose attempts share this ceiling. */
  per: string[];
  most: number;
  /** Once this ceiling is reached, an attempt counts against that one instead of being refused. */
  overflow?: Ceiling;
}

export interface RateLimit {
  /** Completes "Too many …". */
  what: string;
  minutes: number;
  /** An attempt that fails through the shop's own fault never counts. */
  counts: 'refusals' | 'successes' | 'both';
  /** Narrowest first, so that someone who is over their own ceiling uses up nobody else's. */
  ceilings(attempt: Attempt, db: Db): Ceiling[] | Promise<Ceiling[]>;
  exempts?(db: Db, attempt: Attempt): Promise<boolean>;
  /** Each process counts for itself, in memory. */
  perProcess?: true;
}

function perAccount({ user }: Attempt, most: number): Ceiling {
  return { per: ['account', user?._id ?? ''], most };
}

/** Generous, because a mobile carrier puts a crowd behind one address. */
function perNetwork({ network }: Attempt, most: number): Ceiling {
  return { per: ['network', network], most };
}

function perEmailAndNetwork({ body, network }: Attempt, most: number): Ceiling {
  return { per: ['email', emailKey((body as LoginInput).email), network], most };
}

/**
 * Many failures from one network, or at one account, leave each person fewer tries but refuse nobody's first. Only
 * guesses from dozens of networks close an account, and then only to browsers and networks that are new to it.
 */
async function loginCeilings(attempt: Attempt, db: Db): Promise<Ceiling[]> {
  const email = emailKey((attempt.body as LoginInput).email);
  const { browserId, isKnownNetwork } = await recogniseLogin(db, attempt.request, email);
  if (browserId) return [{ per: ['browser', browserId], most: 10 }];
  const fewerTries = (cause: string): Ceiling => ({ per: [cause, email, attempt.network], most: 3 });
  return [
    perEmailAndNetwork(attempt, 10),
    { ...perNetwork(attempt, 500), overflow: fewerTries('busy network') },
    { per: ['guessed account', email], most: 30, overflow: fewerTries('guessed account') },
    ...(isKnownNetwork ? [] : [{ per: ['new networks', email], most: 100 }]),
  ];
}

async function repeatsAnOrder(db: Db, { request, user }: Attempt): Promise<boolean> {
  const key = request.headers[IDEMPOTENCY_HEADER.toLowerCase()];
  if (typeof key !== 'string' || !user) return false;
  const earlier = db.selectFrom('orders').select('id').where('buyer_id', '=', user._id);
  return (await earlier.where('idempotency_key', '=', key).executeTakeFirst()) !== undefined;
}

/** Keyed by a route's method and path. */
export const RATE_LIMITS: Record<string, RateLimit> = {
  'POST /api/users/login': {
    what: 'failed logins',
    minutes: 15,
    counts: 'refusals',
    ceilings: loginCeilings,
  },
  'POST /api/users/register': {
    what: 'registrations from your network',
    minutes: 15,
    counts: 'both',
    ceilings: (attempt) => [perNetwork(attempt, 5_000)],
  },
  'POST /api/users/change-password': {
    what: 'password changes',
    minutes: 15,
    counts: 'both',
    ceilings: (attempt) => [perAccount(attempt, 10)],
  },
  'POST /api/users/forgot-password': {
    what: 'requests for a link',
    minutes: 15,
    counts: 'both',
    ceilings: (attempt) => [perEmailAndNetwork(attempt, 3), perNetwork(attempt, 2_000)],
  },
  'POST /api/orders/place': {
    what: 'orders in a short time',
    minutes: 15,
    counts: 'successes',
    ceilings: (attempt) => [perAccount(attempt, 20), perNetwork(attempt, 10_000)],
    exempts: repeatsAnOrder,
  },
  'POST /api/media': {
    what: 'uploads',
    minutes: 15,
    counts: 'both',
    ceilings: (attempt) =>
      attempt.user?.isAdmin
        ? [perAccount(attempt, 1_000)]
        : [perAccount(attempt, 20), perNetwork(attempt, 2_000)],
  },
  'POST /api/releases/reports': {
    what: 'reports',
    minutes: 1,
    counts: 'both',
    ceilings: (attempt) => [perNetwork(attempt, 300)],
    perProcess: true,
  },
};
